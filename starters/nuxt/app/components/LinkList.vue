<script setup lang="ts">
import type { Link } from '../../lib/wordpress.ts'

defineProps<{ links: Link[] }>()
</script>

<template>
  <ul>
    <li v-for="(link, index) in links" :key="index">
      <a :href="link.url">{{ link.title }}</a>
      <LinkList v-if="link.children?.length" :links="link.children" />
    </li>
  </ul>
</template>
