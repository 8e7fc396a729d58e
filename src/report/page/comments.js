// A post's comments, as threads.

/** @import {Post} from './data.js' */
/** @import {PostComment} from './previews.js' */

import { element, foldable, isolated, pagedList, remark } from './elements.js'
import { markCurrent, withSpots } from './panes.js'
import { count } from './text.js'

const DEEPEST_INDENT = 6

/**
 * @param {Post} post
 * @param {PostComment} comment
 */
function commentRow(post, comment) {
  const byline = remark(element('b', '', isolated(comment.author || 'Anonymous')), ` · ${comment.date ?? ''}`)
  const made = element('div', 'comment', byline, withSpots(post, comment.html, ''))
  made.style.marginInlineStart = `${Math.min(comment.depth, DEEPEST_INDENT) * 1.25}rem`
  return [made]
}

/**
 * The comments are folded away, unless one of them holds the warning's spot.
 * @param {Post} post
 * @param {PostComment[]} comments
 * @param {number | null} index
 */
export function commentThreads(post, comments, index) {
  const place = comments.findIndex((comment) => comment.html.includes(`<mark data-warning="${index}">`))
  const render = () => [pagedList(comments, (comment) => commentRow(post, comment), place + 1)]
  const threads = foldable([count(comments.length, 'comment')], render, place >= 0)
  markCurrent(threads, index)
  return threads
}
