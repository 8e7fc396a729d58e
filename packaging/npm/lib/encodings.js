// Decodes into UTF-8 by the tables that scripts/encoding-tables wrote: the other side is src/platform/wasm/iconv.c.
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'

/** @typedef {{ [byte: number]: string | Table | undefined }} Table */

const ALONE = -1
const read = (/** @type {string} */ name) => readFileSync(new URL(`encodings/${name}`, import.meta.url))

/** @type {Table[]} */
const tables = []

/**
 * @param {string} name
 * @returns {number} of its table, or -1
 */
export function findEncoding(name) {
  const number = JSON.parse(String(read('names.json')))[name.toUpperCase()] ?? -1
  if (number >= 0) tables[number] ??= JSON.parse(String(gunzipSync(read(`${number}.json.gz`))))
  return number
}

/**
 * As iconv does it.
 * @param {number} number of the table
 * @param {Buffer} input
 * @param {Buffer} output
 */
export function decode(number, input, output) {
  let [taken, written] = [0, 0]
  while (taken < input.length) {
    let end = taken + 1
    let found = tables[number][input[taken]]
    while (typeof found === 'object') {
      if (end === input.length) return { taken, written, code: 'EINVAL' }
      found = found[input[end]] === undefined ? found[ALONE] : found[input[end++]]
    }
    if (found === undefined) return { taken, written, code: 'EILSEQ' }
    if (written + 3 * found.length > output.length) return { taken, written, code: 'E2BIG' }
    if (found.length === 1 && found < '\x80') output[written++] = found.charCodeAt(0)
    else written += output.write(found, written)
    taken = end
  }
  return { taken, written }
}
