// Where a post uses a media file that is missing: #post=12&file=static/a.jpg.

/**
 * Marks what needs the file in both panes, and brings the first of each into view.
 * @param {Element} pair
 * @param {string} file
 * @returns {string} A sentence if nothing needs it.
 */
export function showFile(pair, file) {
  for (const box of pair.querySelectorAll('.preview')) {
    const users = [...box.querySelectorAll('[data-file]')].filter((user) => user.getAttribute('data-file') === file)
    for (const user of users) user.classList.add('spot', 'current')
    if (!users.length) continue
    box.scrollTop += users[0].getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 4
  }
  pair.scrollIntoView({ block: 'nearest' })
  return pair.querySelector('.current') ? '' : 'The text shown here does not use this file. The front matter may.'
}
