<script setup lang="ts">
import type { TocLink } from '@nuxt/content'

defineProps<{ headings: TocLink[] }>()
</script>

<template>
  <ul>
    <li v-for="heading in headings" :key="heading.id">
      <a :href="`#${heading.id}`">{{ heading.text }}</a>
      <ContentsList v-if="heading.children" :headings="heading.children" />
    </li>
  </ul>
</template>
