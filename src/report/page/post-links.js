// Links to a post, and to a warning's spot in it: #post=12&warning=0.

/** @import {Post, Reference, Warning} from './data.js' */

import { postOf } from './data.js'
import { element, isolated, path } from './elements.js'

/** @param {Post} post */
export const titleOf = (post) => post.title || 'Untitled'

/** @typedef {{index?: number | null, file?: string, anchor?: string}} Spot */

/**
 * A dead anchor is known only once every post is converted, so it has no index and no mark.
 * @param {Partial<Warning>} warning
 * @returns {Spot | undefined}
 */
export function spotOf({ code, subject, index = null }) {
  if (code === 'dead-anchor') return { anchor: subject }
  return index === null ? undefined : { index }
}

/**
 * @param {Post} post
 * @param {Node | string} label
 * @param {Spot} [spot]
 */
export function linkTo(post, label, { index = null, file, anchor } = {}) {
  const place = new URLSearchParams({ post: post.key })
  if (index !== null) place.set('warning', String(index))
  if (file) place.set('file', file)
  if (anchor) place.set('anchor', anchor)
  const link = element('a', '', label)
  link.setAttribute('href', `#${place}`)
  return link
}

/** What the page's address names. */
export function linkedPlace() {
  const place = new URLSearchParams(location.hash.slice(1))
  const index = place.has('warning') ? Number(place.get('warning')) : null
  return { key: place.get('post'), index, file: place.get('file'), anchor: place.get('anchor') }
}

/**
 * Names a post by its title, as a link, and its file.
 * @param {Reference & Partial<Warning>} reference
 * @param {string} [file] A media file that it uses.
 */
export function postReference(reference, file) {
  const post = postOf(reference)
  if (!post)
    return element('span', 'quiet', reference.id === null ? 'The whole site' : `Item ${reference.id}, not converted`)
  const link = linkTo(post, isolated(titleOf(post)), file ? { file } : spotOf(reference))
  return element('span', 'reference', link, ' ', element('span', 'quiet', path(post.file ?? `id ${post.id}`)))
}
