// A lock that is the name of a pipe: one process at a time can listen on it, and it goes with that process.
import { createServer } from 'node:net'

/** @type {Map<string, import('node:net').Server>} */
const held = new Map()

/**
 * @param {string} name
 * @returns {Promise<string>} the code of the error, or nothing
 */
export function holdPipe(name) {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy())
    server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => resolve(error.code ?? 'EIO'))
    server.listen(name, () => {
      held.set(name, server)
      resolve('')
    })
  })
}

/** @param {string} name */
export function releasePipe(name) {
  held.get(name)?.close()
  held.delete(name)
}
