// Lists of warnings, in which equal ones share a row.

/** @import {Warning} from './data.js' */
/** @import {Child} from './elements.js' */

import { groupBy, isNew, postOf } from './data.js'
import { badge, element, foldable, pagedList, path } from './elements.js'
import { postReference } from './post-links.js'
import { ownName, searcher } from './search.js'
import { count, figure, readable } from './text.js'

export const searchWarnings = searcher((/** @type {Warning} */ warning) => {
  const post = postOf(warning)
  const message = post?.file ? warning.message.replace(post.file, '') : warning.message
  return [warning.code, warning.subject, message, post?.title, ownName(post?.file)]
})

/** @param {Warning} warning */
export const messageOf = (warning) => element('span', 'message', path(readable(warning.message)))

/**
 * @param {Warning[]} warnings
 * @returns {Child}
 */
export function newBadge(warnings) {
  const number = warnings.filter(isNew).length
  if (!number) return ''
  return badge(number === warnings.length ? 'new' : `${figure(number)} new`, 'new')
}

/** @param {Warning[]} warnings */
const postCount = (warnings) => new Set(warnings.map(postOf).filter(Boolean)).size

/**
 * Says where warnings are. Some are in no post, such as those about a menu.
 * @param {Warning[]} warnings
 */
export function placeOf(warnings) {
  const number = postCount(warnings)
  if (!number) return 'in no post'
  return `in ${count(number, 'post')}${warnings.every(postOf) ? '' : ' and elsewhere'}`
}

/** @param {Warning[]} warnings */
export function extentOf(warnings) {
  const number = postCount(warnings)
  if (!number) return count(warnings.length, 'warning')
  const place = placeOf(warnings)
  return number === warnings.length ? place : `${count(warnings.length, 'time')} ${place}`
}

/** @param {Warning} warning */
const warningRow = (warning) => [messageOf(warning), newBadge([warning]), element('div', '', postReference(warning))]

/**
 * @param {Warning[]} group
 * @param {boolean} isOpen
 * @returns {Child[]}
 */
function groupRow(group, isOpen) {
  const [first] = group
  if (group.length === 1) return warningRow(first)
  const areEqual = group.every((warning) => warning.message === first.message)
  const heading = areEqual ? messageOf(first) : element('code', '', path(readable(first.subject ?? '')))
  const times = element('span', 'quiet', extentOf(group))
  /** @param {Warning} warning */
  const placeRow = (warning) => [postReference(warning), newBadge([warning])]
  return [
    foldable([heading, newBadge(group), times], () => [pagedList(group, areEqual ? placeRow : warningRow)], isOpen),
  ]
}

/**
 * Groups warnings of one kind by their shortcode, block or host, or else by their words. What is new comes first, and
 * then what is most frequent.
 * @param {Warning[]} warnings
 */
export function groupWarnings(warnings) {
  const newFirst = [...warnings.filter(isNew), ...warnings.filter((warning) => !isNew(warning))]
  const groups = [...groupBy(newFirst, (warning) => warning.subject ?? warning.message).values()]
  return groups.sort((a, b) => Number(isNew(b[0])) - Number(isNew(a[0])) || b.length - a.length)
}

/** @param {Warning[][]} groups */
export const groupList = (groups) => pagedList(groups, (group) => groupRow(group, groups.length === 1))
