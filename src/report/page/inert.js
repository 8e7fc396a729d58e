// Copies a post's HTML into the page. Elements are made afresh, with no attribute that could load or run anything.

import { element, isolated } from './elements.js'
import { directionOf, readable } from './text.js'

const TEXT_BLOCKS = 'blockquote caption dd div dl dt figcaption h1 h2 h3 h4 h5 h6 ol p summary table ul'.split(' ')
const HARMLESS = new Set([
  ...TEXT_BLOCKS,
  ...'abbr b bdi br cite code del details em figure hr i ins kbd li mark pre q rp rt ruby s small strike'.split(' '),
  ...'strong sub sup tbody td tfoot th thead tr tt u'.split(' '),
])
const OTHER_BLOCKS = new Set('address article aside center fieldset footer header main nav section'.split(' '))
const STAND_INS = new Map([
  ['audio', 'Audio'],
  ['embed', 'Object'],
  ['iframe', 'Frame'],
  ['img', 'Image'],
  ['object', 'Object'],
  ['script', 'Script'],
  ['style', 'Style'],
  ['svg', 'Drawing'],
  ['video', 'Video'],
])

/**
 * A label in place of what cannot be shown. The spots of warnings inside it are kept, round the label.
 * @param {Element} source
 * @param {string} label
 * @param {string} [detail]
 */
function standIn(source, label, detail) {
  let made = element('span', 'stand-in', label, ...(detail ? [': ', isolated(detail)] : []))
  made.dir = 'ltr'
  const file = Element.prototype.getAttribute.call(source, 'data-file')
  if (file) made.dataset.file = file
  for (const mark of Element.prototype.querySelectorAll.call(source, 'mark[data-warning]')) {
    made = element('mark', '', made)
    made.dataset.warning = mark.getAttribute('data-warning') ?? ''
  }
  return made
}

/** @param {Element} source */
function describeMedia(source) {
  const address = source.getAttribute('src') ?? ''
  const file = address.startsWith('data:') ? '' : address.replace(/\/?([?#].*)?$/, '').replace(/.*\//, '')
  return source.getAttribute('alt') || readable(file)
}

/**
 * @param {Element} source
 * @param {HTMLElement} copy
 */
function copyAttributes(source, copy) {
  const name = source.localName
  for (const key of ['colspan', 'rowspan', 'start', ...(name === 'mark' ? ['data-warning'] : [])]) {
    const value = source.getAttribute(key) ?? ''
    if (/^\d+$/.test(value)) copy.setAttribute(key, value)
  }
  const stated = source.getAttribute('dir')?.match(/^(ltr|rtl)$/i)?.[0]
  const direction = stated ?? (TEXT_BLOCKS.includes(name) ? directionOf(source.textContent) : undefined)
  if (direction) copy.dir = direction
  if (name === 'details') copy.toggleAttribute('open', true)
  if (name === 'a' && source.hasAttribute('href')) {
    copy.className = 'link'
    if (source.hasAttribute('data-file')) copy.dataset.file = source.getAttribute('data-file') ?? ''
    copy.title = readable(source.getAttribute('href') ?? '')
  }
}

/**
 * @param {Node} node
 * @returns {Node | string}
 */
function inertCopy(node) {
  // A form comes first, since the names of its fields can hide its properties.
  if (node instanceof HTMLFormElement) return standIn(node, 'Form')
  if (node instanceof Text) return node.data
  if (!(node instanceof Element)) return ''
  const name = node.localName
  const label = STAND_INS.get(name)
  if (label) return standIn(node, label, describeMedia(node))
  if (name === 'hr' && node.hasAttribute('data-gap')) return element('div', 'gap', 'Part of the post is not shown')
  const neutralName = OTHER_BLOCKS.has(name) ? 'div' : 'span'
  const copy = element(HARMLESS.has(name) ? name : neutralName, '')
  copyAttributes(node, copy)
  for (const child of node.childNodes) copy.append(inertCopy(child))
  return copy
}

/**
 * @param {string} html
 * @param {string} className
 */
export function inertHtml(html, className) {
  const holder = document.createElement('template')
  holder.innerHTML = html // A template's content loads and runs nothing.
  const box = element('div', `content ${className}`)
  for (const child of holder.content.childNodes) box.append(inertCopy(child))
  box.dir = directionOf(holder.content.textContent) ?? 'ltr'
  return box
}
