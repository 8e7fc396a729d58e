<script setup lang="ts">
const { path } = useRoute()
const { data, error } = await useFetch('/api/page', { query: { route: path } })
if (!data.value) throw createError({ statusCode: error.value?.statusCode, cause: error.value, fatal: true })
const { page, url, body, comments } = data.value
const { article, list } = page
const headings = body?.toc?.links ?? []

if (import.meta.prerender && path === '/') {
  const { data: routes } = await useFetch('/api/routes')
  prerenderRoutes([...(routes.value ?? []), '/_not-found', '/feed.xml', '/sitemap.xml'])
}

useHead({ link: [{ rel: 'canonical', href: url }] })
useSeoMeta({
  title: page.title,
  description: page.description,
  robots: article?.noindex ? 'noindex' : undefined,
  ogTitle: page.title,
  ogImage: article?.image && URL.parse(article.image, url)?.href,
})
</script>

<template>
  <main>
    <article v-if="article" class="post" :dir="article.direction">
      <h1>{{ article.title }}</h1>
      <PostMeta v-if="article.isPost" :post="article" />
      <img v-if="article.image" class="featured" :src="article.image" alt="">
      <nav v-if="headings.length > 1 || headings[0]?.children" class="contents" aria-label="Contents">
        <ContentsList :headings="headings" />
      </nav>
      <div class="body" :data-wordpress-id="article.wordpress_id"><ContentRenderer :value="{ body }" /></div>
      <LinkList v-if="article.terms.length" class="terms" :links="article.terms" />
      <span id="comments"></span><span id="respond"></span>
    </article>
    <template v-else-if="!list?.isIndex">
      <h1>{{ page.title }}</h1>
      <p v-if="page.description">{{ page.description }}</p>
    </template>
    <PostList v-if="list" :posts="list.posts" :newer="list.newer" :older="list.older" />
    <section v-if="comments.length" class="comments">
      <h2>Comments</h2>
      <CommentList :comments="comments" />
    </section>
  </main>
</template>
