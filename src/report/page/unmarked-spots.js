// Spots that have no mark of their own: where a post uses a missing file, as in #post=12&file=static/a.jpg, and where
// it links to a place that is not there, as in #post=12&anchor=%23notes.

/**
 * Marks the parts that fit in both panes, and brings the first of each into view.
 * @param {Element} pair
 * @param {(part: Element) => boolean} fits
 * @returns {boolean} Whether there is any.
 */
function showParts(pair, fits) {
  for (const box of pair.querySelectorAll('.preview')) {
    const parts = [...box.querySelectorAll('[data-file], .link')].filter(fits)
    for (const part of parts) part.classList.add('spot', 'current')
    if (!parts.length) continue
    box.scrollTop += parts[0].getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 4
  }
  pair.scrollIntoView({ block: 'nearest' })
  return pair.querySelector('.current') !== null
}

/**
 * @param {Element} pair
 * @param {string} file
 * @returns {string} A sentence if nothing needs it.
 */
export function showFile(pair, file) {
  const isShown = showParts(pair, (part) => part.getAttribute('data-file') === file)
  return isShown ? '' : 'The text shown here does not use this file. The front matter may.'
}

/**
 * A link's title is its address, in which only ASCII is still encoded.
 * @param {Element} link
 */
const addressOf = (link) => (link.getAttribute('title') ?? '').replace(/%[0-7][\da-f]/gi, decodeURIComponent)

/**
 * @param {Element} pair
 * @param {string} anchor
 * @returns {string} A sentence if no link ends with it.
 */
export function showAnchor(pair, anchor) {
  const isShown = showParts(pair, (part) => addressOf(part).endsWith(anchor))
  return isShown ? '' : 'The text shown here does not have this link. A comment may.'
}
