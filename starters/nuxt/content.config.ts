import { defineCollection, defineContentConfig, z } from '@nuxt/content'

export default defineContentConfig({
  collections: {
    posts: defineCollection({
      type: 'page',
      source: '**/*.md',
      schema: z.object({
        wordpress_id: z.number(),
        date: z.string(), // z.date() would keep the day in Greenwich
        tags: z.array(z.string()),
      }),
    }),
  },
})
