// The terminal goes through Node's streams, which give a Windows console its characters and colours.
import { openSync } from 'node:fs'
import { ReadStream, WriteStream } from 'node:tty'

const [KEYBOARD, SCREEN] = process.platform === 'win32' ? ['\\\\.\\CONIN$', '\\\\.\\CONOUT$'] : ['/dev/tty', '/dev/tty']

/**
 * @param {NodeJS.WritableStream} stream
 * @param {string | Uint8Array} text
 */
function write(stream, text) {
  return new Promise((resolve) => stream.write(text, () => resolve('')))
}

/**
 * @param {string} fd
 * @param {Uint8Array} bytes
 */
export function writeTerminal(fd, bytes) {
  return write(fd === '2' ? process.stderr : process.stdout, bytes)
}

/** @returns {Promise<string>} what was typed, or nothing at the end of input */
export function readTerminal() {
  const input = process.stdin
  return new Promise((resolve) => {
    const give = (text = '') => {
      input.off('data', give).off('end', give).pause()
      // A Windows console has no end of input but a line with Ctrl-Z.
      resolve(text.startsWith('\x1a') ? '' : text.replaceAll('\r\n', '\n'))
    }
    if (input.readableEnded) resolve('')
    else input.setEncoding('utf8').on('data', give).on('end', give).resume()
  })
}

/**
 * @param {ReadStream} keyboard
 * @returns {Promise<string | undefined>} nothing after Ctrl-C
 */
async function readUnseen(keyboard) {
  /** @type {string[]} */
  let typed = []
  for await (const keys of keyboard.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    for (const key of keys) {
      if (key === '\x03') return undefined
      if ('\r\n\x04'.includes(key)) return typed.join('')
      if ('\x7f\b'.includes(key)) typed.pop()
      else if (key === '\x15') typed = []
      else typed.push(key)
    }
  }
  return ''
}

/** @param {string} prompt */
export async function askPassword(prompt) {
  let keyboard
  let screen
  try {
    keyboard = new ReadStream(openSync(KEYBOARD, 'r+'))
    screen = new WriteStream(openSync(SCREEN, 'r+'))
    keyboard.setRawMode(true)
  } catch {
    return '' // There is no terminal.
  }
  await write(screen, prompt)
  const password = await readUnseen(keyboard)
  keyboard.setRawMode(false).destroy()
  await write(screen, '\n')
  if (password !== undefined) return password
  process.kill(process.pid, 'SIGINT')
  return new Promise(() => {})
}
