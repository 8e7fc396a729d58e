// Decodes into UTF-8 by the tables that scripts/encoding-tables wrote: the other side is src/platform/wasm/iconv.c.
import { readFileSync } from 'node:fs'
import { TextDecoder } from 'node:util'
import { gunzipSync } from 'node:zlib'

/** @typedef {{ [byte: number]: string | Table | undefined }} Table */

const ALONE = -1
const read = (/** @type {string} */ name) => readFileSync(new URL(`encodings/${name}`, import.meta.url))

/** @type {Table[]} */
const tables = []

/**
 * GB18030 is too large to record, and the C library misreads its emoji. So Node fills its table in as it is used.
 * @param {import('node:util').TextDecoder} decoder
 * @param {number[]} start
 * @returns {Table}
 */
function gb18030After(decoder, start) {
  const isLead = (/** @type {number} */ byte) => byte > 0x80 && byte < 0xff
  const isDigit = (/** @type {number} */ byte) => byte >= 0x30 && byte <= 0x39
  const entry = (/** @type {number} */ byte) => {
    const bytes = [...start, byte]
    if ([isLead, isDigit, isLead][start.length]?.(byte)) return gb18030After(decoder, bytes)
    if (start.length === 0) return byte < 0x80 ? String.fromCharCode(byte) : undefined
    try {
      return byte === ALONE ? undefined : decoder.decode(Uint8Array.from(bytes))
    } catch {
      return undefined
    }
  }
  return new Proxy(/** @type {Table} */ ({}), { get: (known, byte) => (known[Number(byte)] ??= entry(Number(byte))) })
}

/**
 * @param {string} name
 * @returns {number} of its table, or -1
 */
export function findEncoding(name) {
  if (name.toUpperCase() === 'GB18030')
    return tables.push(gb18030After(new TextDecoder('gb18030', { fatal: true, ignoreBOM: true }), [])) - 1
  const file = JSON.parse(String(read('names.json')))[name.toUpperCase()]
  return file === undefined ? -1 : tables.push(JSON.parse(String(gunzipSync(read(`${file}.json.gz`))))) - 1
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
