// The sections of warnings and of dead links.

/** @import {Warning, WarningKind} from './data.js' */
/** @import {Child} from './elements.js' */

import { groupBy, needsDecision, report } from './data.js'
import { badge, byId, element, foldable, remark, showSearchable, withOptions } from './elements.js'
import { count } from './text.js'
import { extentOf, groupList, groupWarnings, newBadge, placeOf, searchWarnings } from './warning-groups.js'

const SEVERITIES = {
  privacy: 'Something was hidden from visitors, or may have been',
  loss: 'Something that visitors saw is not in the new site',
  action: 'Nothing is lost, but the new site needs a step from you',
  note: 'For your information',
}

const SECTIONS = new Map([
  ['conflict', { id: 'conflicts', label: 'See the passages that clash' }],
  ['download-failed', { id: 'media', label: 'See each file with its posts' }],
  ['missing-media', { id: 'media', label: 'See each file with its posts' }],
])

/** @param {Warning} warning */
export function severityBadge(warning) {
  if (warning.allowed && warning.severity !== 'note') return badge('allowed', 'note')
  const made = badge(warning.severity, warning.severity)
  made.title = SEVERITIES[warning.severity]
  return made
}

/**
 * @param {WarningKind} kind
 * @param {boolean} isWork
 */
function adviceOn(kind, isWork) {
  const advice = element('div', 'advice', element('p', '', ...withOptions(kind.remedy)))
  const section = SECTIONS.get(kind.code)
  if (section) {
    const link = element('a', '', section.label)
    link.setAttribute('href', `#${section.id}`)
    advice.append(element('p', '', link))
  }
  if (isWork && !kind.urgent)
    advice.append(remark(`To accept these as they are, add ${kind.code} to the mapping’s allow list.`))
  return advice
}

/**
 * @param {WarningKind} kind
 * @param {Warning[]} warnings
 * @param {boolean} isOpen
 */
function kindRow(kind, warnings, isOpen) {
  const meaning = kind.meaning[0].toUpperCase() + kind.meaning.slice(1)
  // One warning stands for all the missing files.
  const extent = kind.code === 'missing-media' ? count(report.media.missing, 'file') : extentOf(warnings)
  const tally = element('span', 'quiet', element('code', '', kind.code), ` · ${extent}`)
  const summary = [severityBadge(warnings[0]), element('b', '', meaning), newBadge(warnings), tally]
  const render = () => [adviceOn(kind, needsDecision(warnings[0])), groupList(groupWarnings(warnings))]
  const row = foldable(summary, render, isOpen)
  row.classList.add('kind')
  row.dataset.code = kind.code
  return row
}

/**
 * @param {string} id
 * @param {string} heading
 * @param {Warning[]} warnings
 * @param {{code: string}[]} order
 * @param {boolean} isOpen
 * @returns {Child}
 */
function tier(id, heading, warnings, order, isOpen) {
  if (!warnings.length) return ''
  const byCode = groupBy(warnings, (warning) => warning.code)
  const made = element('div', '', element('h3', '', heading))
  made.id = id
  for (const { code } of order) {
    const kind = report.warning_kinds.find((candidate) => candidate.code === code)
    const ofKind = byCode.get(code)
    if (kind && ofKind) made.append(kindRow(kind, ofKind, isOpen))
  }
  return made
}

export function showWarnings() {
  if (!report.warnings.length) return
  for (const [severity, meaning] of Object.entries(SEVERITIES))
    byId('severities').append(remark(badge(severity, severity), meaning))
  showSearchable('warnings', (query) => {
    const found = searchWarnings(report.warnings, query)
    const notes = found.filter((warning) => warning.severity === 'note')
    const allowed = found.filter((warning) => warning.allowed && warning.severity !== 'note')
    const isOpen = query !== ''
    const results = [
      tier('decisions', 'Needs a decision', found.filter(needsDecision), report.verdict.decisions, isOpen),
      tier('notes', 'Notes, which need nothing from you', notes, report.warning_kinds, isOpen),
      tier('allowed', 'Allowed by the mapping', allowed, report.warning_kinds, isOpen),
    ]
    return { found: count(found.length, 'warning'), results }
  })
}

export function showDeadLinks() {
  const links = report.warnings.filter((warning) => warning.code === 'dead-link')
  if (!links.length) return
  showSearchable('links', (query) => {
    const found = searchWarnings(links, query)
    const groups = groupWarnings(found)
    const summary = `${count(groups.length, 'link')} ${placeOf(found)}`
    return { found: summary, results: [groupList(groups)] }
  })
}
