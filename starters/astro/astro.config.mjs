import { fileURLToPath } from 'node:url'
import { defineConfig } from 'astro/config'
import { writeRedirectPages } from './src/lib/files.ts'
import { readWordPress } from './src/lib/wordpress.ts'

const { site, redirects } = readWordPress('src/data/wordpress')

// src/pages/[...permalink].astro serves each entry at its old URL.
export default defineConfig({
  site: site.url,
  markdown: {
    smartypants: false, // or --flag becomes –flag
    shikiConfig: { themes: { light: 'github-light', dark: 'github-dark' } },
  },
  integrations: [
    {
      name: 'redirect-pages',
      hooks: { 'astro:build:done': ({ dir }) => writeRedirectPages(fileURLToPath(dir), redirects) },
    },
  ],
})
