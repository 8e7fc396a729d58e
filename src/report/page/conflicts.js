// The section of files that changed both here and in WordPress.

/** @import {Conflict} from './data.js' */

import { postOf, report } from './data.js'
import { badge, byId, element, foldable, isolated, pagedList, path, remark, reveal } from './elements.js'
import { linkTo, titleOf } from './post-links.js'
import { count } from './text.js'

const MOST_CONFLICTS_UNFOLDED = 3
const WHOLE_VERSION = 'A run that is not dry puts the whole new version under .wxr2md/incoming/.'

/**
 * @param {string} label
 * @param {string} text
 */
function clashingSide(label, text) {
  return element('div', '', element('h3', '', label), text.trim() ? element('pre', 'source', text) : remark('Nothing.'))
}

/** @param {Conflict} conflict */
function waysToSettle(conflict) {
  /**
   * @param {string} option
   * @param {string} effect
   */
  const way = (option, effect) => element('li', '', element('code', '', option), ` ${effect}`)
  return element(
    'ul',
    'advice',
    conflict.would_merge ? way('--merge', 'keeps both changes, which do not clash.') : '',
    way(`--keep-edits=${conflict.name}`, 'keeps the file as it is.'),
    way(`--force=${conflict.name}`, 'replaces it with the version from WordPress.'),
  )
}

/** @param {Conflict} conflict */
function conflictDetails(conflict) {
  const post = postOf(conflict)
  const reason = report.warnings.find(({ code, message }) => code === 'conflict' && message.startsWith(conflict.file))
  const clashes = conflict.passages.map(({ ours, theirs }) =>
    element('div', 'pair', clashingSide('In your file', ours), clashingSide('From WordPress', theirs)),
  )
  const rest = `Not shown: ${count(conflict.passages_left_out, 'more passage')}. ${WHOLE_VERSION}`
  return [
    reason && !clashes.length ? element('p', '', reason.message) : '',
    ...clashes,
    conflict.passages_left_out ? remark(rest) : '',
    waysToSettle(conflict),
    post ? linkTo(post, 'See the post as it is in WordPress') : '',
  ]
}

/** @param {Conflict} conflict */
function conflictRow(conflict) {
  const post = postOf(conflict)
  const clashes = conflict.passages.length + conflict.passages_left_out
  const summary = [
    post ? element('b', '', isolated(titleOf(post))) : '',
    element('code', '', path(conflict.file)),
    conflict.would_merge ? badge('would merge', 'new') : '',
    clashes ? element('span', 'quiet', count(clashes, 'clashing passage')) : '',
  ]
  return [foldable(summary, () => conflictDetails(conflict), report.conflicts.length <= MOST_CONFLICTS_UNFOLDED)]
}

export function showConflicts() {
  if (!report.conflicts.length) return
  byId('conflicts').append(pagedList(report.conflicts, conflictRow))
  reveal('conflicts')
}
