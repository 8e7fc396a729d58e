import { defineCollection } from 'astro:content'
import { glob } from 'astro/loaders'
import { z } from 'astro/zod'

export const collections = {
  posts: defineCollection({
    // The file's own path is the id, since Astro's usual one can be the same for two files.
    loader: glob({ base: './src/content', pattern: '**/*.md', generateId: ({ entry }) => entry }),
    schema: z.looseObject({
      title: z.string(),
      permalink: z.string(),
      // A date in quotes keeps its time zone, and so its day.
      pubDate: z.union([z.string(), z.date().transform((date) => date.toISOString())]).optional(),
      description: z.string().optional(),
      draft: z.boolean().optional(),
    }),
  }),
}
