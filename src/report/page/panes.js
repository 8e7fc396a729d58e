// A post beside its original, with the spot of each warning marked.

/** @import {Post, Warning} from './data.js' */
/** @import {Preview} from './previews.js' */

import { needsDecision } from './data.js'
import { element } from './elements.js'
import { inertHtml } from './inert.js'

const LEAVES_OUT = /^dropped-|-left-out$|^(members-only|hidden-from-visitors|missing-reference|other-languages)$/

/**
 * @param {HTMLElement} mark
 * @param {Warning} warning
 */
function labelSpot(mark, warning) {
  mark.classList.add('spot', warning.code, needsDecision(warning) ? 'to-decide' : 'settled')
  mark.title = warning.message
  if (mark.textContent.trim()) return
  const label = LEAVES_OUT.test(warning.code) ? 'Left out' : 'Here'
  const chip = element('span', 'chip', `${label}: ${warning.subject ?? warning.code}`)
  chip.dir = 'ltr'
  mark.append(chip)
}

/**
 * @param {Post} post
 * @param {string} label
 * @param {string} html
 */
function pane(post, label, html) {
  const box = inertHtml(html, 'preview')
  const warnings = new Map(post.warnings.map((warning) => [String(warning.index), warning]))
  for (const mark of box.querySelectorAll('mark')) {
    const warning = warnings.get(mark.dataset.warning ?? '')
    if (warning) labelSpot(mark, warning)
  }
  if (!box.textContent.trim()) box.append(element('p', 'quiet', 'There is no text.'))
  box.tabIndex = 0
  box.role = 'region'
  box.ariaLabel = label
  return element('div', '', element('h3', '', label), box)
}

/**
 * @param {Post} post
 * @param {Preview} preview
 */
export function panePair(post, preview) {
  const source = preview.original_from === 'snapshot' ? 'As visitors saw it' : 'As stored in WordPress'
  return element('div', 'pair', pane(post, source, preview.original), pane(post, 'Converted', preview.converted))
}

/**
 * Scrolls a pane to a warning's spot, and tells whether it has one.
 * @param {Element} box
 * @param {number | null} index
 */
function scrollToSpot(box, index) {
  for (const mark of box.querySelectorAll('.current')) mark.classList.remove('current')
  const marks = box.querySelectorAll(`.spot[data-warning="${index}"]`)
  for (const mark of marks) mark.classList.add('current')
  if (!marks.length) return false
  // This reaches a spot far along a line of code. The spot then goes a quarter of the way down, to show what follows.
  marks[0].scrollIntoView({ block: 'nearest', inline: 'nearest' })
  box.scrollTop += marks[0].getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 4
  return true
}

/**
 * Brings a warning's spot into view in both panes.
 * @param {Element} pair
 * @param {number | null} index
 * @returns {string} A sentence if a pane lacks the spot.
 */
export function showSpot(pair, index) {
  const [inOriginal, inConverted] = [...pair.querySelectorAll('.preview')].map((box) => scrollToSpot(box, index))
  if (index === null || (inOriginal && inConverted)) return ''
  if (inOriginal) return 'This warning is marked only in the original.'
  if (inConverted) return 'This warning is marked only in the converted post.'
  return 'This warning has no single spot in the text, so nothing is marked for it.'
}
