// A post beside its original, with the spot of each warning marked.

/** @import {Post, Warning} from './data.js' */
/** @import {Preview} from './previews.js' */

import { needsDecision } from './data.js'
import { element } from './elements.js'
import { inertHtml } from './inert.js'

/** What a warning of each kind leaves out, in words for a chip. */
const LEFT_OUT = new Map([
  ['content-left-out', 'content'],
  ['dropped-block', 'block'],
  ['dropped-element', 'markup'],
  ['dropped-form', 'form'],
  ['dropped-script', 'script'],
  ['dropped-shortcode', 'shortcode'],
  ['furniture-left-out', 'share buttons or the like'],
  ['hidden-from-visitors', 'hidden passage'],
  ['members-only', 'members-only passage'],
  ['missing-reference', 'something that the export lacks'],
  ['other-languages', 'other languages'],
])

/** @param {Warning} warning */
function chipText({ code, subject }) {
  const text = LEFT_OUT.has(code) ? `Left out: ${LEFT_OUT.get(code)}` : `Here: ${code}`
  return subject ? `${text} (${subject})` : text
}

/**
 * @param {HTMLElement} mark
 * @param {Warning} warning
 */
function labelSpot(mark, warning) {
  mark.classList.add('spot', warning.code, needsDecision(warning) ? 'to-decide' : 'settled')
  mark.title = warning.message
  if (mark.textContent.trim()) return
  const chip = element('span', 'chip', chipText(warning))
  chip.dir = 'ltr'
  mark.append(chip)
}

/**
 * An inert copy of a post's HTML, with its spots labelled.
 * @param {Post} post
 * @param {string} html
 * @param {string} className
 */
export function withSpots(post, html, className) {
  const box = inertHtml(html, className)
  const warnings = new Map(post.warnings.map((warning) => [String(warning.index), warning]))
  for (const mark of box.querySelectorAll('mark')) {
    const warning = warnings.get(mark.dataset.warning ?? '')
    if (warning) labelSpot(mark, warning)
  }
  return box
}

/**
 * Picks out one warning's spots, and returns the first.
 * @param {Element} box
 * @param {number | null} index
 * @returns {Element | undefined}
 */
export function markCurrent(box, index) {
  for (const mark of box.querySelectorAll('.current')) mark.classList.remove('current')
  const marks = box.querySelectorAll(`.spot[data-warning="${index}"]`)
  for (const mark of marks) mark.classList.add('current')
  return marks[0]
}

/**
 * @param {Post} post
 * @param {string} label
 * @param {string} html
 */
function pane(post, label, html) {
  const box = withSpots(post, html, 'preview')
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
  const spot = markCurrent(box, index)
  if (!spot) return false
  // This reaches a spot far along a line of code. The spot then goes a quarter of the way down, to show what follows.
  spot.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  box.scrollTop += spot.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 4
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
