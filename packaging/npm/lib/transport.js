// Carries HTTP requests for src/platform/wasm/transport.c. The program decides where they may go, what is kept, and what
// is tried again. Failures are given in libcurl's words, so that both builds write the same reports.
import { lookup } from 'node:dns/promises'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import { connect, isSocks, LastingError, loginHeader, parseProxy, portOf } from './connect.js'

/** @typedef {import('node:net').Socket} Socket */
/** @typedef {import('./connect.js').Route} Route */
/** @typedef {{ stop: (reason?: Error) => void }} Transfer */
/** @typedef {{ slot: string, bytes: Buffer, taken: () => void }} Event */

const MOST_HEADER_BYTES = 300 * 1024
const NAME_KEPT_MS = 60_000

/** Keeps connections open for the next request to the same host, and the events that the program has yet to take. */
class Transport extends http.Agent {
  /** @type {Map<string, Transfer>} */
  transfers = new Map()
  /** @type {Event[]} */
  events = []
  wake = () => {}

  /** @param {string} userAgent */
  constructor(userAgent) {
    super({ keepAlive: true })
    this.userAgent = userAgent
  }

  /** @param {http.ClientRequestArgs & { route?: Route }} [options] */
  getName(options) {
    return `${options?.route?.url.origin} ${options?.route?.proxy}`
  }

  /**
   * @param {http.ClientRequestArgs & { route?: Route }} options
   * @param {(error: Error | null, socket: import('node:stream').Duplex) => void} [give]
   */
  createConnection({ route }, give) {
    if (route && give) connect(route).then((socket) => give(null, socket), /** @type {() => void} */ (give))
    return undefined
  }

  /**
   * Settles when the program has taken the event, so that a fast server cannot fill the memory.
   * @param {string} slot
   * @param {string} kind
   * @param {Buffer} bytes
   * @returns {Promise<void>}
   */
  tell(slot, kind, bytes) {
    return new Promise((taken) => {
      this.events.push({ slot, bytes: Buffer.concat([Buffer.from(`${slot} ${kind} `), bytes]), taken })
      this.wake()
    })
  }
}

/** @type {Transport[]} */
const transports = []
/** @type {Map<string, string>} */
const knownNames = new Map()

/** @param {string} text */
export function parseUrl(text) {
  if (!URL.canParse(text)) return ''
  const url = new URL(text)
  return [url.protocol.slice(0, -1), url.hostname, portOf(url), url.href].join('\n')
}

/** @param {string} text */
export function parseDate(text) {
  // Date.parse would take a date with no zone for a local one, and a lone number for a year.
  return /\d:\d\d/.test(text) ? String(Date.parse(/GMT|UTC|[+-]\d{4}$/.test(text) ? text : `${text} GMT`) / 1000) : ''
}

/** @param {string} host */
export async function resolve(host) {
  if (!knownNames.has(host)) {
    const found = await lookup(host, { all: true }).catch(() => [])
    knownNames.set(host, found.map(({ address }) => address).join(' '))
    setTimeout(() => knownNames.delete(host), NAME_KEPT_MS)
  }
  return knownNames.get(host)
}

/** @param {string} userAgent */
export function openTransport(userAgent) {
  return String(transports.push(new Transport(userAgent)) - 1)
}

/** @param {string} number */
export function closeTransport(number) {
  transports[Number(number)].destroy()
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {boolean} hasAnswer
 * @returns {[kind: string, words: string]}
 */
function describe(error, hasAnswer) {
  const { code = '', syscall, message } = error
  if (error instanceof LastingError) return ['failed-for-good', message]
  if (syscall === 'open' || code === 'EISDIR') return ['no-certificates', message]
  if (syscall === 'getaddrinfo') return ['failed', "Couldn't resolve proxy name"]
  if (syscall === 'connect' || error instanceof AggregateError) return ['failed', "Couldn't connect to server"]
  if (code === 'HPE_INVALID_CONSTANT' && !hasAnswer) return ['failed-for-good', 'Unsupported protocol']
  if (code.startsWith('HPE_')) return ['failed', 'Weird server reply']
  if (code.startsWith('ERR_SSL_') || code === 'EPROTO') return ['failed', 'SSL connect error']
  if (syscall) return ['failed', 'Failure when receiving data from the peer']
  if (code !== 'ECONNRESET') return ['failed', message]
  return ['failed', hasAnswer ? 'Transferred a partial file' : 'Server returned nothing (no headers, no data)']
}

/** @param {http.IncomingMessage} answer */
function headerBytes({ httpVersion, statusCode, statusMessage, rawHeaders }) {
  const lines = rawHeaders.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `))
  return Buffer.from(`HTTP/${httpVersion} ${statusCode} ${statusMessage}\r\n${lines.join('')}\r\n`, 'latin1')
}

/**
 * @param {Transport} transport
 * @param {Route} route
 * @param {{ method: string, cookies: string, form: string }} message
 */
function send(transport, route, { method, cookies, form }) {
  const { url, proxy } = route
  const isForwarded = proxy && !isSocks(proxy) && url.protocol === 'http:'
  const options = {
    agent: transport,
    route,
    method,
    path: `${isForwarded ? url.origin : ''}${url.pathname}${url.search}`,
    headers: {
      Host: url.host,
      'User-Agent': transport.userAgent,
      Accept: '*/*',
      'Accept-Encoding': 'identity',
      ...(cookies && { Cookie: Buffer.from(cookies).toString('latin1') }),
      ...(method === 'POST' && { 'Content-Type': 'application/x-www-form-urlencoded' }),
      ...loginHeader('Authorization', url),
      ...(isForwarded && loginHeader('Proxy-Authorization', proxy)),
    },
    maxHeaderSize: MOST_HEADER_BYTES,
    insecureHTTPParser: true, // Old servers end their lines wrongly, and browsers and libcurl put up with it.
  }
  return http.request(options).end(Buffer.from(form))
}

/**
 * The transfer times out when `leastBytes` do not come within `silenceS` seconds, or after `longestS`.
 * @param {string} number
 * @param {string} slot
 * @param {...string} details
 */
export function startRequest(number, slot, ...details) {
  const [url, addresses, proxy, certificates, cookies, method, form, silenceS, leastBytes, longestS] = details
  const transport = transports[Number(number)]
  /** @type {{ destroy: (reason?: Error) => void }[]} */
  let parts = []
  let [isOver, hasAnswer, isHeldUp, bytesSince] = [false, false, false, 0]

  const stop = () => {
    isOver = true
    clearTimeout(silence)
    clearTimeout(deadline)
    for (const part of parts) part.destroy()
  }
  /** @type {(kind: string, words: string) => void} */
  const finish = (kind, words) => {
    if (!isOver) transport.tell(slot, kind, Buffer.from(words))
    stop()
  }
  const timeOut = () => finish('failed', 'Timeout was reached')
  const silence = setTimeout(() => (isHeldUp ? silence.refresh() : timeOut()), Number(silenceS) * 1000)
  const deadline = setTimeout(timeOut, Number(longestS) * 1000)
  /** @type {(kind: string, bytes: Buffer) => Promise<void>} */
  const pass = async (kind, bytes) => {
    if (isOver) return
    isHeldUp = true
    await transport.tell(slot, kind, bytes)
    isHeldUp = false
    bytesSince += bytes.length
    if (bytesSince < Number(leastBytes)) return
    bytesSince = 0
    silence.refresh()
  }

  /** @returns {Promise<http.IncomingMessage>} */
  const getAnswer = async () => {
    const route = {
      url: new URL(url),
      addresses: addresses.split(' '),
      proxy: proxy ? parseProxy(proxy) : undefined,
      ca: certificates && [url, proxy].some((to) => to.startsWith('https:')) ? readFileSync(certificates) : undefined,
      watch: (/** @type {Socket} */ socket) => parts.push(socket.on('error', () => {})),
    }
    const request = send(transport, route, { method, cookies, form }).on('error', () => {})
    parts.push(request)
    try {
      return (await once(request, 'response'))[0]
    } catch (error) {
      // The server may have closed a kept connection just as it was used again.
      if (request.reusedSocket && !isOver) return getAnswer()
      throw error
    }
  }

  const run = async () => {
    const answer = await getAnswer()
    hasAnswer = true
    // What came before a failure is passed on too, which iterating over the answer would lose.
    answer.on('data', async (bytes) => {
      answer.pause()
      await pass('bytes', bytes)
      answer.resume()
    })
    answer.socket.prependOnceListener('close', () => {
      while (!answer.complete && answer.read());
    })
    pass('headers', headerBytes(answer))
    await once(answer, 'end')
    parts = []
    finish('done', '')
  }

  transport.transfers.set(slot, { stop })
  run().catch((error) => finish(...describe(error, hasAnswer)))
}

/**
 * @param {string} number
 * @param {string} mostMs
 */
export async function nextEvent(number, mostMs) {
  const transport = transports[Number(number)]
  if (transport.events.length === 0 && mostMs !== '0') {
    await new Promise((wake) => {
      const timer = setTimeout(wake, Number(mostMs))
      transport.wake = () => wake(clearTimeout(timer))
    })
  }
  const event = transport.events.shift()
  event?.taken()
  return event?.bytes
}

/**
 * @param {string} number
 * @param {string} slot
 */
export function stopRequest(number, slot) {
  const transport = transports[Number(number)]
  transport.transfers.get(slot)?.stop()
  transport.transfers.delete(slot)
  transport.events = transport.events.filter((event) => event.slot !== slot)
}
