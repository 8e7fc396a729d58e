<script setup lang="ts">
// Paths are stored decoded and without a final slash.
const path = decodeURI(useRoute().path).replace(/(.)\/$/, '$1')
const { data: post } = await useAsyncData(path, () => queryCollection('posts').path(path).first())
if (!post.value && path !== '/') throw createError({ statusCode: 404, fatal: true })
useHead({ title: post.value?.title })
</script>

<template>
  <main v-if="post">
    <h1>{{ post.title }}</h1>
    <time>{{ post.date }}</time>
    <article :data-wordpress-id="post.wordpress_id"><ContentRenderer :value="post" /></article>
  </main>
</template>
