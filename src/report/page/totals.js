// The sections of figures: totals, posts by year, the live site and old addresses.

/** @import {Counts} from './data.js' */
/** @import {Child} from './elements.js' */

import { groupBy, isClean, posts, report } from './data.js'
import { button, byId, element, foldable, pagedList, path, remark, reveal } from './elements.js'
import { filterPosts, liveFilter } from './post-list.js'
import { count, figure } from './text.js'

const TALLEST_BAR = 110
const MOST_YEARS_WITH_GAPS = 40

const LIVE_RESULTS = [
  ['confirmed', 'Confirmed', 'Visitors saw what the export holds'],
  ['hidden', 'Hidden', 'Visitors could not see all or part of it, so that is left out'],
  ['filled', 'Filled in', 'What visitors saw replaces an unknown shortcode or block'],
  ['differs', 'Different', 'Visitors saw something that the export lacks'],
  ['unchecked', 'Unchecked', 'The snapshot cannot speak for it'],
]

/**
 * @param {string} label
 * @param {number} number
 * @param {...Child} details
 */
function card(label, number, ...details) {
  const parts = [element('dd', 'figure', figure(number)), element('dd', 'quiet', ...details)]
  return element('div', '', element('dt', '', label), ...parts)
}

/** @param {Counts} counts */
function breakdown(counts) {
  const present = Object.entries(counts).filter(([, number]) => number)
  return present.map(([name, number]) => `${figure(number)}\u00a0${name}`).join(', ')
}

export function showTotals() {
  const { items, media, counts, other_files: files } = report
  byId('totals').append(
    card('Items in the export', items.total, breakdown({ failed: items.failed })),
    card('Converted', items.converted, breakdown(report.files)),
    card('Withheld', items.withheld, breakdown(report.withheld)),
    card('Other items', items.other + items.attachments, breakdown({ attachment: items.attachments, ...report.other })),
    card(
      'Media files',
      media.referenced,
      breakdown({ present: media.present, missing: media.missing, failed: media.failed }),
    ),
    card('Comments', counts.comments),
    card('Redirects', counts.redirects),
    card('Unlabelled code', counts.unlabelled_code, 'blocks that name no language'),
  )
  if (!files.length) return
  const list = () => [
    pagedList(files, ({ file, action }) => [element('code', '', path(file)), ' ', element('span', 'quiet', action)]),
  ]
  byId('totals').after(foldable([`${count(files.length, 'file')} other than posts`], list))
}

export function showChart() {
  const years = groupBy(
    posts.filter((post) => post.date),
    (post) => Number(post.date?.slice(0, 4)),
  )
  const most = Math.max(...[...years.values()].map((ofYear) => ofYear.length))
  const first = Math.min(...years.keys())
  const last = Math.max(...years.keys())
  /**
   * @param {number} number
   * @param {string} className
   */
  const bar = (number, className) => {
    const made = element('div', className)
    made.style.height = `${number && Math.max(2, (number / most) * TALLEST_BAR)}px`
    return made
  }
  for (let year = first; year <= last; year++) {
    const ofYear = years.get(year) ?? []
    if (!ofYear.length && last - first > MOST_YEARS_WITH_GAPS) continue
    const clean = ofYear.filter(isClean).length
    const bars = [bar(ofYear.length - clean, 'bar flagged'), bar(clean, 'bar')]
    const column = element('li', '', figure(ofYear.length), ...bars, String(year))
    column.ariaLabel = `${year}: ${count(ofYear.length, 'post')}, ${figure(clean)} clean`
    byId('chart').append(column)
  }
  byId('years').hidden = !years.size
}

export function showLiveSite() {
  const { live, snapshot } = report
  if (!live || !snapshot) return
  const cards = LIVE_RESULTS.map(([result, label, meaning]) => {
    const isListed = posts.some((post) => post.live === result)
    return card(
      label,
      live[result],
      meaning,
      isListed ? button('List the posts', () => filterPosts(liveFilter(result))) : '',
    )
  })
  byId('live').append(
    snapshot.alone
      ? element('p', '', 'The posts come from a snapshot of the live site, with no export to compare.')
      : element('dl', 'cards', ...cards),
    snapshot.complete ? '' : element('p', 'advice', 'The snapshot is incomplete. Run wxr2md fetch again.'),
    snapshot.lacks.length ? remark(`The snapshot lacks: ${snapshot.lacks.join(', ')}.`) : '',
  )
  reveal('live')
}

export function showAddresses() {
  const { total, unmoved, redirected, nearest } = report.addresses
  if (!total) return
  byId('address-counts').append(
    card('Unmoved', unmoved, 'The new site serves the same path'),
    card('Moved', redirected, 'The same post, file, list or feed is at a new address'),
    card('To the nearest page', nearest, 'The new site has no equal'),
  )
  byId('address-advice').hidden = unmoved === total
  reveal('addresses')
}
