import { existsSync } from 'node:fs'

const FOLDER = 'assets/wordpress/'
const READABLE = /\.(avif|gif|jpe?g|png|svg|tiff?|webp)$/i

// Astro fails the whole build on a featured image that is missing or that it cannot read, so such a post gets none.
export function presentImage(url: unknown): unknown {
  if (typeof url !== 'string') return url
  if (url.startsWith('/wp-content/')) return undefined
  if (!url.includes(FOLDER)) return url
  const path = decodeURIComponent(url)
  const file = `src/${path.slice(path.indexOf(FOLDER))}`
  return READABLE.test(file) && !/[#?%]/.test(file) && existsSync(file) ? path : undefined
}
