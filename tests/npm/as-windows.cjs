// Loaded first with --require, it makes Node on Linux pass for Windows, and refuse what Windows refuses.
const fs = require('node:fs')
const net = require('node:net')
require('node:child_process')
require('node:os')

Object.defineProperty(process, 'platform', { value: 'win32' })

const { openSync, closeSync, renameSync, fsyncSync } = fs
const open = new Map()
const refuse = (syscall) => {
  throw Object.assign(new Error(syscall), { code: 'EPERM', syscall })
}

fs.openSync = (path, flags, mode) => {
  const fd = openSync(path, flags, mode)
  open.set(fd, { path, canWrite: typeof flags === 'number' ? flags & 3 : flags !== 'r' })
  return fd
}
fs.closeSync = (fd) => {
  open.delete(fd)
  closeSync(fd)
}
fs.renameSync = (from, to) =>
  [...open.values()].some(({ path }) => path === to) ? refuse('rename') : renameSync(from, to)
fs.fsyncSync = (fd) => (open.get(fd).canWrite ? fsyncSync(fd) : refuse('fsync'))

// Linux's abstract sockets are held and lost as named pipes are.
const { listen } = net.Server.prototype
net.Server.prototype.listen = function (name, ready) {
  return listen.call(this, `\0${name}`, ready)
}
