<script setup lang="ts">
import type { Comment } from '../../lib/wordpress.ts'

defineProps<{ comments: Comment[] }>()
</script>

<template>
  <ol>
    <li v-for="comment in comments" :id="`comment-${comment.id}`" :key="comment.id">
      <p class="meta">
        <b><a :href="comment.url" rel="nofollow ugc">{{ comment.author }}</a></b> ·
        <time :datetime="comment.date">{{ comment.day }}</time>
      </p>
      <div dir="auto" v-html="comment.content" />
      <CommentList v-if="comment.replies?.length" :comments="comment.replies" />
    </li>
  </ol>
</template>
