<script setup lang="ts">
import type { Article } from '../../lib/blog.ts'

defineProps<{ post: Article }>()
</script>

<template>
  <p class="meta">
    <time :datetime="post.date">{{ post.day }}</time>
    <template v-for="author in post.authors" :key="author.title"> · <a :href="author.url">{{ author.title }}</a></template>
  </p>
</template>
