// POSIX's descriptors over Node's fs: the other side is src/platform/wasm/files.c. Node has no openat and no lseek, so a
// folder's descriptor is its path, and a file's position is kept here. A failure throws an error with a `code`.
import fs from 'node:fs'
import { posix, win32 } from 'node:path'
import { isatty } from 'node:tty'
import { ask, sleep } from './ask.js'
import { lockFolder } from './lock.js'
import { windowsPath } from './windows.js'

/**
 * @typedef {object} OpenFile
 * @property {string} path
 * @property {number} real Node's descriptor; -1 for a folder
 * @property {number | null} position null if it cannot seek
 * @property {number} users how many descriptors share it
 * @property {boolean} [isTerminal]
 * @property {() => void} [unlock]
 */

// The values in the module's C library.
export const AT_FDCWD = -100
export const O = {
  ACCESS: 3,
  CREAT: 0o100,
  EXCL: 0o200,
  TRUNC: 0o1000,
  APPEND: 0o2000,
  NONBLOCK: 0o4000,
  DIRECTORY: 0o200000,
  NOFOLLOW: 0o400000,
}
const PASSED_FLAGS = /** @type {const} */ (['CREAT', 'EXCL', 'TRUNC', 'APPEND', 'NONBLOCK', 'NOFOLLOW'])
const BUSY_WAITS_MS = [10, 20, 50, 100, 200, 400, 800, 1600]

/** Stands for a failure that Node did not report itself. It is no Error, whose stack would cost more than the call. */
const failure = (/** @type {string} */ code) => ({ code })
const codeOf = (/** @type {unknown} */ error) => /** @type {NodeJS.ErrnoException} */ (error).code ?? ''

/**
 * Blocks where another process has made a shared pipe non-blocking.
 * @param {() => number} transfer
 */
function blocking(transfer) {
  for (;;) {
    try {
      return transfer()
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0 // That is how Windows ends a pipe.
      if (codeOf(error) !== 'EAGAIN') throw error
      sleep(2)
    }
  }
}

export class Files {
  /** @type {(OpenFile | undefined)[]} */
  #open = [0, 1, 2].map((real) => ({ path: '', real, position: null, users: Infinity, isTerminal: isatty(real) }))
  #typed = Buffer.alloc(0)
  #isWindows

  /** @param {boolean} isWindows */
  constructor(isWindows) {
    this.#isWindows = isWindows
  }

  /** @param {number} fd */
  get(fd) {
    const file = this.#open[fd]
    if (!file) throw failure('EBADF')
    return file
  }

  /** @param {OpenFile} file */
  #add(file) {
    const free = this.#open.indexOf(undefined)
    const fd = free < 0 ? this.#open.length : free
    this.#open[fd] = file
    return fd
  }

  /**
   * @param {number} folder
   * @param {string} name
   */
  pathOf(folder, name) {
    if (folder === AT_FDCWD) return name
    // Windows would take these for a way into another folder, or into a file's hidden stream.
    if (this.#isWindows && /[\\:]/.test(name)) throw failure('ENOENT')
    return (this.#isWindows ? win32 : posix).isAbsolute(name) ? name : `${this.get(folder).path}/${name}`
  }

  /**
   * @param {string} path
   * @param {number} flags
   * @param {number} mode
   */
  open(path, flags, mode) {
    // Windows has no O_NOFOLLOW, and a folder is never really opened, so this looks first.
    const look = flags & O.NOFOLLOW ? fs.lstatSync : fs.statSync
    const found = flags & O.EXCL ? undefined : look(path, { throwIfNoEntry: false })
    if (found?.isSymbolicLink()) throw failure('ELOOP')
    if (found?.isDirectory()) {
      if (flags & O.ACCESS) throw failure('EISDIR')
      return this.#add({ path, real: -1, position: null, users: 1 })
    }
    if (found && flags & O.DIRECTORY) throw failure('ENOTDIR')
    // That look also finds nothing below a file, which is a different fault. A name below a folder cannot be there.
    if (!found && flags & O.NOFOLLOW && !(flags & O.CREAT)) throw failure('ENOENT')
    let realFlags = flags & O.ACCESS
    for (const name of PASSED_FLAGS) if (flags & O[name]) realFlags |= fs.constants[`O_${name}`] ?? 0
    const canSeek = (!found || found.isFile()) && !(flags & O.APPEND)
    return this.#add({ path, real: fs.openSync(path, realFlags, mode), position: canSeek ? 0 : null, users: 1 })
  }

  /** @param {number} fd */
  duplicate(fd) {
    this.get(fd).users++
    return this.#add(this.get(fd))
  }

  /** @param {number} fd */
  close(fd) {
    const file = this.get(fd)
    this.#open[fd] = undefined
    if (--file.users > 0) return
    file.unlock?.()
    if (file.real >= 0) fs.closeSync(file.real)
  }

  /**
   * @param {number} fd
   * @param {Buffer} into
   * @param {number} [at] where to read, without moving
   */
  read(fd, into, at) {
    const file = this.get(fd)
    if (file.real < 0) throw failure('EISDIR')
    if (at !== undefined && file.position === null) throw failure('ESPIPE')
    if (file.isTerminal) {
      if (this.#typed.length === 0) this.#typed = Buffer.from(String(ask('readTerminal')))
      const count = this.#typed.copy(into)
      this.#typed = this.#typed.subarray(count)
      return count
    }
    const count = blocking(() => fs.readSync(file.real, into, 0, into.length, at ?? file.position))
    if (at === undefined && file.position !== null) file.position += count
    return count
  }

  /**
   * @param {number} fd
   * @param {Buffer} bytes
   */
  write(fd, bytes) {
    const file = this.get(fd)
    if (file.isTerminal) {
      ask('writeTerminal', String(file.real), new Uint8Array(bytes))
      return bytes.length
    }
    const count = blocking(() => fs.writeSync(file.real, bytes, 0, bytes.length, file.position))
    if (file.position !== null) file.position += count
    return count
  }

  /**
   * @param {number} fd
   * @param {number} offset
   * @param {number} whence from the start, from the position or from the end
   */
  seek(fd, offset, whence) {
    const file = this.get(fd)
    if (file.position === null) throw failure('ESPIPE')
    const position = offset + (whence === 2 ? fs.fstatSync(file.real).size : whence * file.position)
    if (position < 0) throw failure('EINVAL')
    file.position = position
    return position
  }

  /** @param {number} fd */
  status(fd) {
    const { path, real } = this.get(fd)
    return real < 0 ? fs.statSync(path, { bigint: true }) : fs.fstatSync(real, { bigint: true })
  }

  /** @param {number} fd */
  sync(fd) {
    const { path, real } = this.get(fd)
    if (!this.#isWindows && real >= 0) return fs.fsyncSync(real)
    // Windows cannot sync a folder, nor a file that is open only for reading.
    if (this.#isWindows && real < 0) return
    const again = fs.openSync(path, this.#isWindows ? 'r+' : 'r')
    try {
      fs.fsyncSync(again)
    } finally {
      fs.closeSync(again)
    }
  }

  /**
   * @param {string} path
   * @param {number} mode
   */
  makeFolder(path, mode) {
    // Windows gives other errors for the root of a drive or of a share.
    if (this.#isWindows && fs.existsSync(`${path}/`)) throw failure('EEXIST')
    fs.mkdirSync(path, mode)
  }

  /**
   * On Windows a file cannot be replaced or removed while a virus scanner, an indexer or a site's server reads it.
   * @param {() => void} change
   */
  patiently(change) {
    for (const ms of this.#isWindows ? BUSY_WAITS_MS : []) {
      try {
        return change()
      } catch (error) {
        if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) throw error
        sleep(ms)
      }
    }
    change()
  }

  /** @param {string} path */
  realPath(path) {
    const real = fs.realpathSync.native(path)
    return this.#isWindows ? windowsPath(real) : real
  }

  /**
   * @param {number} fd of a folder
   * @param {boolean} isShared
   */
  lock(fd, isShared) {
    const folder = this.get(fd)
    folder.unlock = lockFolder(folder.path, isShared)
    if (!folder.unlock) throw failure('EAGAIN')
  }
}
