<script setup lang="ts">
import type { Article } from '../../lib/blog.ts'

defineProps<{ posts: Article[]; newer?: string; older?: string }>()
</script>

<template>
  <article v-for="post in posts" :key="post.route" class="summary" :dir="post.direction">
    <h2><a :href="post.route">{{ post.title }}</a></h2>
    <PostMeta :post="post" />
    <p>{{ post.excerpt }}</p>
  </article>
  <nav v-if="newer || older" class="pages">
    <a v-if="newer" rel="prev" :href="newer">Newer posts</a>
    <a v-if="older" rel="next" :href="older">Older posts</a>
  </nav>
</template>
