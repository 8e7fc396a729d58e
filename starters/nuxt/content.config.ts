import { defineCollection, defineContentConfig, z } from '@nuxt/content'

export default defineContentConfig({
  collections: {
    blogs: defineCollection({
      type: 'page',
      source: '**/*.md',
      // Any other key of the front matter is under `meta`.
      schema: z.object({
        wordpress_id: z.number().optional(),
        date: z.string().optional(), // z.date() would keep the day in Greenwich
        tags: z.array(z.string()).optional(),
      }),
    }),
  },
})
