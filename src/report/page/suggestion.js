// The suggested mapping, and the button that copies it.

import { report } from './data.js'
import { byId, reveal, withOptions } from './elements.js'

/** @param {string} text */
async function copySuggestion(text) {
  try {
    await navigator.clipboard.writeText(text)
    byId('copied').textContent = 'Copied.'
  } catch {
    // A browser may refuse, as it does for a page that is served without HTTPS.
    getSelection()?.selectAllChildren(byId('suggestion-text'))
    byId('copied').textContent = 'The browser did not allow copying. The text is selected: press Ctrl+C or ⌘C.'
  }
}

export function showSuggestion() {
  const text = report.suggested_mapping
  if (!text) return
  byId('suggestion-use').append(...withOptions(report.suggested_mapping_use ?? ''))
  byId('suggestion-text').textContent = text
  byId('copy').addEventListener('click', () => copySuggestion(text))
  reveal('suggestion')
}
