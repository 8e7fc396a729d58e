// The previews, which are compressed in chunks. A chunk is inflated when one of its posts is opened.

/** @import {Post} from './data.js' */

import { byId } from './elements.js'

/**
 * @typedef {{author: string, date: string, depth: number, html: string}} PostComment
 *
 * @typedef {object} Preview
 * @property {string} original
 * @property {string} converted
 * @property {string} markdown
 * @property {PostComment[]} comments
 * @property {'stored' | 'snapshot'} original_from
 * @property {boolean} is_whole
 * @property {string | null} left_out
 */

/** @type {{chunks: string[], chunk_of: Record<string, number>, left_out: string | null}} */
export const previews = JSON.parse(byId('previews').textContent)

/**
 * @param {Post} post
 * @returns {Promise<Preview | undefined>}
 */
export async function previewOf(post) {
  if (!Object.hasOwn(previews.chunk_of, post.key)) return undefined
  const bytes = Uint8Array.from(atob(previews.chunks[previews.chunk_of[post.key]]), (byte) => byte.charCodeAt(0))
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))
  const chunk = await new Response(inflated).json()
  return chunk[post.key]
}
