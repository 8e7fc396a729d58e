import { glob } from 'astro/loaders'
import { z } from 'astro/zod'
import { defineCollection } from 'astro:content'

export const collections = {
  posts: defineCollection({
    // The file's own path is the id, since Astro's usual one can be the same for two files.
    loader: glob({ base: './src/content', pattern: '**/*.md', generateId: ({ entry }) => entry }),
    schema: z.looseObject({ title: z.string(), permalink: z.string(), pubDate: z.coerce.date().optional() }),
  }),
}
