// Runs the module, and gives it what it imports: src/platform/wasm's functions, and the part of WASI that its C library uses.
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { workerData } from 'node:worker_threads'
import { ask, sleep } from './ask.js'
import { decode, findEncoding } from './encodings.js'
import { AT_FDCWD, Files } from './files.js'
import { windowsPath } from './windows.js'

// WASI's numbers, which are also the C library's.
/** @type {Record<string, number>} */
// biome-ignore format: a table
const ERRNO = {
  EACCES: 2, EAGAIN: 6, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINTR: 27, EINVAL: 28, EIO: 29,
  EISDIR: 31, ELOOP: 32, EMFILE: 33, EMLINK: 34, ENAMETOOLONG: 37, ENFILE: 41, ENODEV: 43, ENOENT: 44, ENOMEM: 48,
  ENOSPC: 51, ENOSYS: 52, ENOTDIR: 54, ENOTEMPTY: 55, ENOTSUP: 138, ENXIO: 60, EPERM: 63, EPIPE: 64, EROFS: 69,
  ESPIPE: 70, ETXTBSY: 74, EXDEV: 75, E2BIG: 1, EILSEQ: 25,
}
const PAGE_BYTES = 65536
const WASI_CHARACTER_DEVICE = 2

const isWindows = process.platform === 'win32'
const files = new Files(isWindows)
/** @type {WebAssembly.Memory} */
let memory
/** @type {Buffer} */
let heap
/** @type {Uint8Array} */
let answer

/** @param {number} at */
const text = (at) => heap.toString('utf8', at, heap.indexOf(0, at))

/** @type {(folder: number, name: number) => string} */
const pathAt = (folder, name) => files.pathOf(folder, text(name))

/**
 * @param {number} startAt where its address is
 * @param {number} lengthAt where its length is
 */
function slice(startAt, lengthAt) {
  const start = heap.readUInt32LE(startAt)
  return heap.subarray(start, start + heap.readUInt32LE(lengthAt))
}

/**
 * An array of the program's Str or of WASI's iovec: each is an address and a length.
 * @param {number} at
 * @param {number} count
 */
function slices(at, count) {
  const all = []
  for (let item = at; all.length < count; item += 8) all.push(slice(item, item + 4))
  return all
}

/** @param {string | Uint8Array} value */
function give(value) {
  answer = typeof value === 'string' ? Buffer.from(value) : value
  return answer.length
}

/**
 * @param {fs.BigIntStats | undefined} status
 * @param {number} at
 */
function putStatus(status, at) {
  if (!status) return -ERRNO.ENOENT
  for (const [index, field] of [status.mode, status.size, status.dev, status.ino].entries())
    heap.writeBigUInt64LE(BigInt.asUintN(64, field), at + 8 * index)
}

/**
 * Moves the first slice that is not empty. The C library asks again for the rest.
 * @param {number} at
 * @param {number} count
 * @param {number} moved where to put the number of bytes
 * @param {(slice: Buffer) => number} move
 */
function transfer(at, count, moved, move) {
  const first = slices(at, count).find(({ length }) => length)
  heap.writeUInt32LE(first ? move(first) : 0, moved)
}

/**
 * The two functions by which WASI gives a list of strings.
 * @param {string} name
 * @param {string[]} strings
 * @returns {Imports}
 */
function stringList(name, strings) {
  return {
    [`${name}_sizes_get`]: (count, size) => {
      heap.writeUInt32LE(strings.length, count)
      heap.writeUInt32LE(Buffer.byteLength(`${strings.join('\0')}\0`), size)
    },
    [`${name}_get`]: (list, at) => {
      for (const [index, string] of strings.entries()) {
        heap.writeUInt32LE(at, list + 4 * index)
        at += heap.write(`${string}\0`, at)
      }
    },
  }
}

function environment() {
  let variables = Object.entries(process.env)
  // Windows takes no notice of a name's case, and has other names for TMPDIR.
  if (isWindows) {
    variables.unshift(['TMPDIR', windowsPath(process.env.TMPDIR || tmpdir())])
    variables = variables.flatMap(([name, value]) => [
      [name.toUpperCase(), value],
      [name.toLowerCase(), value],
    ])
  }
  return variables.map(([name, value]) => `${name}=${value}`)
}

/** @typedef {Record<string, (...values: number[]) => unknown>} Imports */

/** @type {Imports} */
const node = {
  isWindows: () => isWindows,
  sleep,
  call: (name, at, count) => give(ask(text(name), ...slices(at, count).map(String))),
  takeAnswer: (into) => heap.set(answer, into),
  open: (folder, name, flags, mode) => files.open(pathAt(folder, name), flags, mode),
  duplicate: (fd) => files.duplicate(fd),
  status: (folder, name, followsLinks, at) => {
    const look = followsLinks ? fs.statSync : fs.lstatSync
    // The program asks this of each new file in the site, and an Error's stack costs more than the call.
    return putStatus(look(pathAt(folder, name), { bigint: true, throwIfNoEntry: folder === AT_FDCWD }), at)
  },
  statusOfOpen: (fd, at) => putStatus(files.status(fd), at),
  makeFolder: (folder, name, mode) => files.makeFolder(pathAt(folder, name), mode),
  remove: (folder, name, isFolder) =>
    files.patiently(() => (isFolder ? fs.rmdirSync : fs.unlinkSync)(pathAt(folder, name))),
  rename: (fromFolder, from, toFolder, to) =>
    files.patiently(() => fs.renameSync(pathAt(fromFolder, from), pathAt(toFolder, to))),
  truncate: (fd, size) => fs.ftruncateSync(files.get(fd).real, size),
  setMode: (fd, mode) => fs.chmodSync(files.get(fd).path, mode),
  list: (fd) => give([...fs.readdirSync(files.get(fd).path), ''].join('\0')),
  realPath: (path) => give(`${files.realPath(text(path))}\0`),
  lock: (fd, isShared) => files.lock(fd, Boolean(isShared)),
  findEncoding: (name) => findEncoding(text(name)),
  decode: (table, from, left, to, room) => {
    const { taken, written, code } = decode(table, slice(from, left), slice(to, room))
    for (const [at, step] of [
      [from, taken],
      [left, -taken],
      [to, written],
      [room, -written],
    ])
      heap.writeUInt32LE(heap.readUInt32LE(at) + step, at)
    return code && -ERRNO[code]
  },
}

/** @type {Imports} */
const wasi = {
  ...stringList('args', ['wxr2md', ...workerData.words]),
  ...stringList('environ', environment()),
  clock_time_get: (isMonotonic, _precision, at) =>
    void heap.writeBigUInt64LE(isMonotonic ? process.hrtime.bigint() : BigInt(Date.now()) * 1_000_000n, at),
  proc_exit: (status) => process.exit(status),
  fd_close: (fd) => files.close(fd),
  fd_sync: (fd) => files.sync(fd),
  fd_read: (fd, at, count, moved) => transfer(at, count, moved, (slice) => files.read(fd, slice)),
  fd_pread: (fd, at, count, offset, moved) =>
    transfer(at, count, moved, (slice) => files.read(fd, slice, Number(offset))),
  fd_write: (fd, at, count, moved) => transfer(at, count, moved, (slice) => files.write(fd, slice)),
  fd_seek: (fd, offset, whence, at) => void heap.writeBigUInt64LE(BigInt(files.seek(fd, Number(offset), whence)), at),
  fd_fdstat_get: (fd, at) => void heap.writeUInt8(files.get(fd).isTerminal ? WASI_CHARACTER_DEVICE : 0, at),
}

/** @type {Imports} */
const env = {
  // libxml2 refers to it for entities in other files, which the program never loads.
  __syscall_getcwd: () => -ERRNO.ENOSYS,
  // The C library grows the memory by no more than it needs, and each step is slow.
  emscripten_notify_memory_growth: () => {
    try {
      memory.grow(Math.floor(memory.buffer.byteLength / PAGE_BYTES / 4))
    } catch {
      // It is close to its limit.
    }
    heap = Buffer.from(memory.buffer)
  },
}

/**
 * Makes each function return the system's error as an errno, and 0 for nothing.
 * @param {Imports} functions
 * @param {1 | -1} sign
 */
function withErrno(functions, sign) {
  /** @type {Imports} */
  const wrapped = {}
  for (const [name, run] of Object.entries(functions)) {
    wrapped[name] = (...values) => {
      try {
        return run(...values) ?? 0
      } catch (error) {
        const { code = '', syscall } = /** @type {NodeJS.ErrnoException} */ (error)
        if (!(code in ERRNO) && !syscall) throw error
        return sign * (ERRNO[code] ?? ERRNO.EIO)
      }
    }
  }
  return wrapped
}

const { instance } = await WebAssembly.instantiate(fs.readFileSync(new URL('wxr2md.wasm', import.meta.url)), {
  node: withErrno(node, -1),
  wasi_snapshot_preview1: withErrno(wasi, 1),
  env,
})
const exported = /** @type {{ memory: WebAssembly.Memory, _start: () => void }} */ (instance.exports)
memory = exported.memory
heap = Buffer.from(memory.buffer)
exported._start()
