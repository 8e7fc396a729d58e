// The searchable list of posts.

/** @import {Post} from './data.js' */

import { groupBy, isClean, isNew, needsDecision, posts, report } from './data.js'
import {
  badge,
  byId,
  element,
  fieldById,
  isolated,
  pagedList,
  path,
  remark,
  showSearchable,
  withOptions,
} from './elements.js'
import { linkTo, titleOf } from './post-links.js'
import { previews } from './previews.js'
import { ownName, searcher } from './search.js'
import { count } from './text.js'
import { newBadge } from './warning-groups.js'

/** @type {Map<string, (post: Post) => boolean>} */
const FILTERS = new Map()

const searchPosts = searcher(
  (/** @type {Post} */ post) => [post.title, ownName(post.file)],
  (post) => [
    String(post.id),
    `#${post.id}`,
    post.file,
    post.file?.replace(/.*\//, ''),
    post.route,
    post.date,
    post.action,
    post.live,
    ...post.warnings.map((warning) => warning.code),
  ],
)

/** @param {string} result */
export const liveFilter = (result) => `Live site: ${result}`

function addFilters() {
  FILTERS.set('All posts', () => true)
  FILTERS.set('Needing a decision', (post) => !isClean(post))
  FILTERS.set('Clean', isClean)
  for (const post of posts) {
    const { action, live } = post
    if (action && report.verdict.is_rerun) FILTERS.set(`File: ${action}`, (other) => other.action === action)
    if (live) FILTERS.set(liveFilter(live), (other) => other.live === live)
  }
  for (const name of FILTERS.keys()) byId('posts-filter').append(element('option', '', name))
}

/** What needs a decision comes first: the new before the known, and then the gravest. Later posts precede earlier. */
function rankedPosts() {
  const ranks = new Map(report.warning_kinds.map((kind, rank) => [kind.code, rank]))
  const entries = posts.map((post) => {
    const work = post.warnings.filter(needsDecision)
    const gravity = ranks.get(work[0]?.code) ?? ranks.size
    return { post, rank: work.some(isNew) ? gravity - ranks.size : gravity, day: Date.parse(post.date ?? '') || 0 }
  })
  return entries.sort((a, b) => a.rank - b.rank || b.day - a.day).map((entry) => entry.post)
}

/** @param {Post} post */
export function postFacts(post) {
  const action =
    report.dry_run && post.action?.match(/^(created|updated|moved|merged|removed)$/)
      ? `would be ${post.action}`
      : post.action
  return [post.date, action, post.live && `live site: ${post.live}`].filter(Boolean).join(' · ')
}

/** @param {Post} post */
function postRow(post) {
  const codes = [...groupBy(post.warnings, (warning) => warning.code)].map(([code, warnings]) =>
    badge(code, warnings.find(needsDecision)?.severity ?? 'note'),
  )
  return [
    element(
      'div',
      'line',
      linkTo(post, isolated(titleOf(post))),
      newBadge(post.warnings.filter(needsDecision)),
      ...codes,
    ),
    remark(path(post.file ?? `id ${post.id}`), ' · ', postFacts(post)),
  ]
}

/**
 * Goes to the list, and shows all the posts that a filter lets through.
 * @param {string} name
 */
export function filterPosts(name) {
  fieldById('posts-search').value = ''
  fieldById('posts-filter').value = name
  byId('posts-filter').dispatchEvent(new Event('change'))
  byId('posts').scrollIntoView()
  byId('posts-filter').focus()
}

export function showPosts() {
  const ranked = rankedPosts()
  addFilters()
  byId('previews-left-out').append(...withOptions(previews.left_out ?? ''))
  showSearchable('posts', (query) => {
    const found = searchPosts(ranked, query).filter(FILTERS.get(fieldById('posts-filter').value) ?? Boolean)
    // An id also occurs in other posts' titles and dates.
    /** @param {Post} post */
    const isNamed = (post) => Number(String(post.id) === query.replace(/^#/, ''))
    if (query) found.sort((a, b) => isNamed(b) - isNamed(a))
    return { found: count(found.length, 'post'), results: [pagedList(found, postRow)] }
  })
}
