<script setup lang="ts">
const { data: posts } = await useAsyncData('posts', () =>
  queryCollection('posts').select('path', 'title', 'date').order('date', 'DESC').all())
</script>

<template>
  <ul>
    <li v-for="post in posts" :key="post.path"><NuxtLink :to="post.path">{{ post.title }}</NuxtLink></li>
  </ul>
</template>
