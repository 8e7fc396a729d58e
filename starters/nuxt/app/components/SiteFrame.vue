<script setup lang="ts">
const { data: site } = await useFetch('/api/site')

useHead({
  htmlAttrs: { lang: site.value?.language, dir: site.value?.direction },
  titleTemplate: (title) => [...new Set([title, site.value?.title])].filter(Boolean).join(' · '),
  link: [{ rel: 'alternate', type: 'application/rss+xml', href: '/feed.xml' }],
})
</script>

<template>
  <header class="site">
    <a class="title" href="/">{{ site?.title }}</a>
    <nav v-if="site?.menu.length"><LinkList :links="site.menu" /></nav>
  </header>
  <slot />
  <footer class="site">
    <p>{{ site?.description ?? site?.title }} · <a href="/feed.xml">RSS</a></p>
  </footer>
</template>
