<script setup lang="ts">
useSeoMeta({ title: 'Page not found', robots: 'noindex' })
</script>

<template>
  <main>
    <h1>Page not found</h1>
    <p>There is nothing at this address. Try the <a href="/">home page</a>.</p>
  </main>
</template>
