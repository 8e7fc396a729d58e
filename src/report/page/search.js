// Matching what a reader types, whatever its accents, case, apostrophes or keyboard.

import { readable } from './text.js'

const APOSTROPHES = /['`´‘’‛′ʹʻʼ＇׳]/g
// The vowel signs of Indic scripts and the voicing marks of kana make other letters, so they are not among these.
const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]/gu
const TATWEEL_AND_INVISIBLES = /[\u0640\p{Cf}]/gu

/** Each plain form, with the characters that Unicode does not reduce to it. */
const VARIANTS = {
  '"': '“”„«»',
  '-': '‐–—',
  ae: 'æ',
  d: 'đð',
  i: 'ı',
  l: 'ł',
  o: 'ø',
  oe: 'œ',
  ss: 'ß',
  σ: 'ς',
  '\u0627': '\u0671', // alef: with wasla
  '\u06a9': '\u0643\u06aa', // keheh: Arabic kaf, swash kaf
  '\u0647': '\u0629\u06be\u06c1\u06c3\u06d5', // heh: teh marbuta, and the Urdu and Kurdish forms
  '\u06cc': '\u0649\u064a\u06d2', // Farsi yeh: alef maksura, Arabic yeh, yeh barree
}
const PLAIN_FORMS = new Map(
  Object.entries(VARIANTS).flatMap(([plain, variants]) => [...variants].map((variant) => [variant, plain])),
)
for (let digit = 0; digit < 10; digit++) {
  for (const zero of [0x0660, 0x06f0]) PLAIN_FORMS.set(String.fromCharCode(zero + digit), String(digit))
}

/** @param {string} text */
function fold(text) {
  return readable(text)
    .replace(APOSTROPHES, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(TATWEEL_AND_INVISIBLES, '')
    .replace(/\P{ASCII}/gu, (character) => PLAIN_FORMS.get(character) ?? character)
    .normalize('NFC')
}

/**
 * A file's own name, without folders and extension. An index file goes by the folder that it has to itself.
 * @param {string} [file]
 */
export function ownName(file = '') {
  return file.replace(/(\/_?index)?\.\w+$/, '').replace(/.*\//, '')
}

/**
 * Makes a filter that keeps the items in which every word of a query is found.
 * @template {object} Item
 * @param {(item: Item) => (string | undefined)[]} textsOf Texts of which any part matches.
 * @param {(item: Item) => (string | undefined)[]} [namesOf] Names that match only as a whole.
 * @returns {(items: Item[], query: string) => Item[]}
 */
export function searcher(textsOf, namesOf = () => []) {
  /** @type {Map<Item, {text: string, names: string[]}>} */
  const folded = new Map()
  return (items, query) => {
    // Persian is typed with a non-joiner, a space or nothing between the parts of a word.
    const words = query
      .split(/[\s\u200c]+/)
      .map(fold)
      .filter(Boolean)
    if (!words.length) return items
    return items.filter((item) => {
      const entry = folded.get(item) ?? {
        text: fold(textsOf(item).join('\n')),
        names: fold(namesOf(item).join('\n')).split('\n'),
      }
      folded.set(item, entry)
      return words.every((word) => entry.text.includes(word) || entry.names.includes(word))
    })
  }
}
