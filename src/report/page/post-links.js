// Links to a post, and to a warning's spot in it: #post=12&warning=0.

/** @import {Post, Reference} from './data.js' */

import { postOf } from './data.js'
import { element, isolated, path } from './elements.js'

/** @param {Post} post */
export const titleOf = (post) => post.title || 'Untitled'

/**
 * @param {Post} post
 * @param {number | null} index The warning's.
 * @param {Node | string} label
 * @param {string} [file] A media file that it uses.
 */
export function linkTo(post, index, label, file) {
  const place = new URLSearchParams({ post: post.key })
  if (index !== null) place.set('warning', String(index))
  if (file) place.set('file', file)
  const link = element('a', '', label)
  link.setAttribute('href', `#${place}`)
  return link
}

/** @returns {{key: string | null, index: number | null, file: string | null}} What the page's address names. */
export function linkedPlace() {
  const place = new URLSearchParams(location.hash.slice(1))
  const index = place.has('warning') ? Number(place.get('warning')) : null
  return { key: place.get('post'), index, file: place.get('file') }
}

/**
 * Names a post by its title, as a link, and its file.
 * @param {Reference & {index?: number | null}} reference
 * @param {string} [file] A media file that it uses.
 */
export function postReference(reference, file) {
  const post = postOf(reference)
  if (!post)
    return element('span', 'quiet', reference.id === null ? 'The whole site' : `Item ${reference.id}, not converted`)
  const link = linkTo(post, reference.index ?? null, isolated(titleOf(post)), file)
  return element('span', 'reference', link, ' ', element('span', 'quiet', path(post.file ?? `id ${post.id}`)))
}
