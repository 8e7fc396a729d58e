import { defineConfig } from 'astro/config'

// src/pages/[...permalink].astro serves each entry at its old URL.
export default defineConfig({
  markdown: { smartypants: false }, // or --flag becomes –flag
})
