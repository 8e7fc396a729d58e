// Numbers, addresses and writing direction, as a reader wants them.

const NUMBERS = new Intl.NumberFormat('en')
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]\p{M}*/u
const RIGHT_TO_LEFT_RUN = new RegExp(`(${RIGHT_TO_LEFT.source}(?:[^\\p{L}/]{0,20}?${RIGHT_TO_LEFT.source})*)`, 'u')

/** @param {number} number */
export const figure = (number) => NUMBERS.format(number)

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${figure(number)} ${noun}${number === 1 ? '' : 's'}`

/**
 * Decodes the letters of an address that are not ASCII. What would be invisible stays encoded.
 * @param {string} text
 */
export function readable(text) {
  return text.replace(/(%[89a-f][\da-f])+/gi, (encoded) => {
    try {
      return decodeURIComponent(encoded).replace(/[\p{C}\p{Z}]/gu, encodeURIComponent)
    } catch {
      return encoded
    }
  })
}

/**
 * Goes by the share of words. The browser's own guess goes by the first letter, so it turns round a Persian sentence
 * that begins with "WordPress".
 * @param {string} text
 * @returns {'rtl' | 'ltr' | undefined} Nothing for a text without letters.
 */
export function directionOf(text) {
  const words = text.match(/\p{L}[\p{L}\p{M}]*/gu)
  if (!words) return undefined
  const rightToLeft = words.filter((word) => RIGHT_TO_LEFT.test(word))
  return rightToLeft.length * 3 >= words.length ? 'rtl' : 'ltr'
}

/**
 * @param {string} text
 * @returns {string[]} Its parts, of which every second one reads from right to left. None of those holds a slash.
 */
export const splitByDirection = (text) => text.split(RIGHT_TO_LEFT_RUN)
