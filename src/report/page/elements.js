// The page's building blocks. Text from an export reaches the page only as text nodes.

import { directionOf, figure, splitByDirection } from './text.js'

/** @typedef {Node | string} Child */

const PAGE_SIZE = 25

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id))

/** @param {string} id */
export const fieldById = (id) => /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(id))

/**
 * @param {string} name
 * @param {string} className
 * @param {...Child} children
 */
export function element(name, className, ...children) {
  const made = document.createElement(name)
  if (className) made.className = className
  made.append(...children)
  return made
}

/** @param {...Child} children */
export const remark = (...children) => element('p', 'quiet', ...children)

/**
 * @param {string} text
 * @param {string} tone
 */
export const badge = (text, tone) => element('span', `badge ${tone}`, text)

/**
 * Text that reads in its own direction, whatever stands round it.
 * @param {string} text
 */
export function isolated(text) {
  const made = element('bdi', '', text)
  made.dir = directionOf(text) ?? 'ltr'
  return made
}

/**
 * An address, path or message, whose parts keep their order even if some read from right to left.
 * @param {string} text
 */
export function path(text) {
  const parts = splitByDirection(text).map((part, place) => (place % 2 ? isolated(part) : part))
  return element('span', 'path', ...parts)
}

/**
 * A sentence in which each command-line option is set as code, so that no line breaks between its hyphens.
 * @param {string} text
 */
export function withOptions(text) {
  const parts = text.split(
    /(--set '[^']*'|--(?:set|status|type|report) [^\s;]*[,=.][^\s;]*[^\s;.,]|--[a-z-]+(?:[= ][A-Z]{2,})?)/,
  )
  return parts.map((part, place) => (place % 2 ? element('code', 'option', part) : part))
}

/**
 * @param {string} label
 * @param {() => void} act
 */
export function button(label, act) {
  const made = element('button', '', label)
  made.addEventListener('click', act)
  return made
}

/**
 * A list that shows a page of its items, and has buttons for the rest.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Child[]} render
 * @param {number} [atLeast] How many must show from the start.
 */
export function pagedList(items, render, atLeast = 0) {
  const list = element('ul', 'rows')
  const more = element('p', 'more')
  /** @param {number} end */
  const showUpTo = (end) => {
    for (const item of items.slice(list.children.length, end)) list.append(element('li', '', ...render(item)))
    const shown = list.children.length
    more.replaceChildren()
    if (shown === items.length) return
    more.append(button('Show more', () => turnPage(shown + PAGE_SIZE)))
    if (items.length > shown + PAGE_SIZE) more.append(button('Show all', () => turnPage(items.length)))
    more.append(element('span', 'quiet', `${figure(shown)} of ${figure(items.length)} shown`))
  }
  /** @param {number} end */
  const turnPage = (end) => {
    const shown = list.children.length
    showUpTo(end)
    // The button is gone, so the keyboard goes on from the first new row.
    const row = /** @type {HTMLElement} */ (list.children[shown])
    row.tabIndex = -1
    row.focus()
  }
  showUpTo(Math.max(PAGE_SIZE, atLeast))
  return element('div', '', list, more)
}

/**
 * A part that is made when it is first opened.
 * @param {Child[]} summary
 * @param {() => Child[]} render
 * @param {boolean} [isOpen]
 */
export function foldable(summary, render, isOpen = false) {
  const details = element('details', '', element('summary', '', ...summary))
  const fill = () => details.append(element('div', 'unfolded', ...render()))
  details.toggleAttribute('open', isOpen)
  if (isOpen) fill()
  else details.addEventListener('toggle', fill, { once: true })
  return details
}

/**
 * Shows a section, and its link in the page's menu.
 * @param {string} id
 */
export function reveal(id) {
  byId(id).hidden = false
  document.querySelector(`nav [href="#${id}"]`)?.removeAttribute('hidden')
}

/**
 * Fills a section's results, now and whenever one of its fields changes.
 * @param {string} id
 * @param {(query: string) => {found: string, results: Child[]}} search
 */
export function showSearchable(id, search) {
  const update = () => {
    const { found, results } = search(fieldById(`${id}-search`).value.trim())
    byId(`${id}-found`).textContent = found
    byId(`${id}-results`).replaceChildren(...results)
  }
  byId(`${id}-search`).addEventListener('input', update)
  byId(id).querySelector('select')?.addEventListener('change', update)
  update()
  reveal(id)
}
