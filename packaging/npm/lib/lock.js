// Locks a folder against other processes. Node has no flock, so each system has its own way. No way leaves a file
// behind, and the system ends each lock with its process.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { ask } from './ask.js'

/** @typedef {(path: string, isShared: boolean) => (() => void) | undefined} Lock gives its release, unless it is taken */

/**
 * The flock program locks a descriptor that it inherits, and the lock stays with this process's copy.
 * @type {Lock}
 */
function lockOnLinux(path, isShared) {
  const fd = fs.openSync(path, 'r')
  const { status, stderr } = spawnSync('flock', ['-n', isShared ? '-s' : '-x', '3'], {
    stdio: ['ignore', 'ignore', 'pipe', fd],
  })
  // It is silent only about a lock in the way. As in the native program, no other failure stops the run.
  if (status !== 1 || stderr.length) return () => fs.closeSync(fd)
  fs.closeSync(fd)
}

/** @type {Lock} */
function lockOnBsd(path, isShared) {
  const [O_SHLOCK, O_EXLOCK] = [0x10, 0x20]
  try {
    const fd = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK | (isShared ? O_SHLOCK : O_EXLOCK))
    return () => fs.closeSync(fd)
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error
  }
}

/**
 * This lock is never shared.
 * @type {Lock}
 */
function lockOnWindows(path) {
  const { dev, ino } = fs.statSync(path, { bigint: true })
  const name = `\\\\.\\pipe\\wxr2md-${dev}-${ino}`
  if (!['EADDRINUSE', 'EACCES'].includes(String(ask('holdPipe', name)))) return () => ask('releasePipe', name)
}

/** @type {Record<string, Lock>} */
const LOCKS = { win32: lockOnWindows, darwin: lockOnBsd, freebsd: lockOnBsd, openbsd: lockOnBsd }

export const lockFolder = LOCKS[process.platform] ?? lockOnLinux
