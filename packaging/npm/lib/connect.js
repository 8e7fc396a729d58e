// Makes the connection for a request: to addresses that the program has allowed, or through a proxy.
import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import tls from 'node:tls'

/**
 * @typedef {object} Route
 * @property {URL} url
 * @property {string[]} addresses of the URL's host; not used with a proxy
 * @property {URL} [proxy]
 * @property {Buffer} [ca] the certificates to trust in the place of Node's
 * @property {(socket: net.Socket) => void} watch is told of each socket, so that it can give up on it
 */

const hostOf = (/** @type {URL} */ url) => url.hostname.replace(/^\[|\]$/g, '')
export const portOf = (/** @type {URL} */ url) =>
  Number(url.port || { 'http:': 80, 'https:': 443 }[url.protocol] || 1080)
export const isSocks = (/** @type {URL} */ proxy) => proxy.protocol.startsWith('socks')

/** An error that another attempt would not mend. */
export class LastingError extends Error {}

/**
 * As curl reads it: with no scheme it is http, and with no port that is 1080.
 * @param {string} text
 */
export function parseProxy(text) {
  const written = text.includes('://') ? text : `http://${text}`
  const proxy = URL.canParse(written) ? new URL(written) : undefined
  if (!proxy || !['http:', 'https:', 'socks5:', 'socks5h:'].includes(proxy.protocol))
    throw new LastingError('the proxy is not an http, https or socks5 address')
  if (proxy.protocol === 'http:' && !/:\d+(\/|$)/.test(written)) proxy.port = '1080'
  return proxy
}

/**
 * As curl reads it: a "%" that starts no escape stands for itself, and the bytes need not be UTF-8.
 * @param {string} text a part of a URL, and so ASCII
 */
function unescaped(text) {
  const byte = (/** @type {string} */ sequence) => String.fromCharCode(Number.parseInt(sequence.slice(1), 16))
  return Buffer.from(text.replace(/%[\da-f]{2}/gi, byte), 'latin1')
}

/**
 * @param {string} name of the header
 * @param {URL} url which may hold a user and a password
 */
export function loginHeader(name, { username, password }) {
  return username || password ? { [name]: `Basic ${unescaped(`${username}:${password}`).toString('base64')}` } : {}
}

/**
 * @param {net.Socket} socket
 * @param {URL} url
 * @param {Route} route
 */
async function secured(socket, url, { ca, watch }) {
  if (url.protocol !== 'https:') return socket
  const host = hostOf(url)
  const secure = tls.connect({
    socket,
    host,
    servername: net.isIP(host) ? undefined : host,
    ca,
    rejectUnauthorized: true,
  })
  watch(secure)
  try {
    await once(secure, 'secureConnect')
  } catch (error) {
    throw secure.authorizationError ? new LastingError('SSL peer certificate or SSH remote key was not OK') : error
  }
  return secure
}

/**
 * @param {net.Socket} socket
 * @param {URL} proxy
 * @param {URL} url
 */
async function tunnel(socket, proxy, url) {
  const path = `${url.hostname}:${portOf(url)}`
  const headers = { Host: path, ...loginHeader('Proxy-Authorization', proxy) }
  const [answer] = await once(
    http.request({ method: 'CONNECT', path, headers, createConnection: () => socket }).end(),
    'connect',
  )
  if (Math.floor(answer.statusCode / 100) !== 2) throw new Error(`the proxy answered ${answer.statusCode}`)
}

/**
 * RFC 1928 and RFC 1929. Each of the proxy's answers has its verdict in its second byte.
 * @param {net.Socket} socket
 * @param {URL} proxy
 * @param {URL} url
 */
async function tunnelBySocks(socket, proxy, url) {
  const [VERSION, LOGIN_VERSION, NO_LOGIN, LOGIN, CONNECT, BY_NAME, BY_IPV6] = [5, 1, 0, 2, 1, 3, 4]
  const counted = (/** @type {Buffer} */ bytes) => [bytes.length, ...bytes]
  /** @type {(count: number) => Promise<Buffer>} */
  const read = async (count) => {
    for (;;) {
      const bytes = socket.read(count)
      if (bytes) return bytes
      if (socket.readableEnded) throw new Error('the proxy closed the connection')
      await once(socket, 'readable')
    }
  }
  /** @type {(...bytes: number[]) => Promise<number>} */
  const exchange = async (...bytes) => {
    socket.write(Buffer.from(bytes))
    return (await read(2))[1]
  }
  let verdict = await exchange(VERSION, 2, NO_LOGIN, LOGIN)
  if (verdict === LOGIN)
    verdict = await exchange(LOGIN_VERSION, ...[proxy.username, proxy.password].map(unescaped).flatMap(counted))
  const port = portOf(url)
  verdict ||= await exchange(VERSION, CONNECT, 0, BY_NAME, ...counted(Buffer.from(hostOf(url))), port >> 8, port & 0xff)
  if (verdict) throw new Error('the proxy refused the connection')
  // The address that the proxy bound follows, and its port.
  const [, kind, first] = await read(3)
  await read(2 + ({ [BY_NAME]: first, [BY_IPV6]: 15 }[kind] ?? 3))
}

/** @param {Route} route */
export async function connect(route) {
  const { url, proxy, watch } = route
  const allowed = route.addresses.map((address) => ({ address, family: net.isIP(address) }))
  const socket = net.connect({
    host: hostOf(proxy ?? url),
    port: portOf(proxy ?? url),
    noDelay: true,
    autoSelectFamily: true,
    // Node gives up an address when it tries the next, by default sooner than a distant server can answer.
    autoSelectFamilyAttemptTimeout: 2000,
    lookup: proxy ? undefined : (_host, _options, give) => process.nextTick(give, null, allowed),
  })
  watch(socket)
  await once(socket, 'connect')
  if (!proxy) return secured(socket, url, route)
  const toProxy = await secured(socket, proxy, route)
  if (isSocks(proxy)) await tunnelBySocks(toProxy, proxy, url)
  else if (url.protocol === 'https:') await tunnel(toProxy, proxy, url)
  return secured(toProxy, url, route)
}
