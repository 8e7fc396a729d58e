#!/usr/bin/env node
// The program runs in a worker, where it may block. This thread does for it what Node can only do asynchronously.
// Nothing here handles a signal, so Ctrl-C ends the process at once, as it does the native program.
import { writeSync } from 'node:fs'
import { MessageChannel, Worker } from 'node:worker_threads'

const EXIT_FAILED = 3

/** @param {unknown} error */
function crash(error) {
  writeSync(
    2,
    `wxr2md: an internal error stopped the run. Every file is whole.\n${/** @type {Error} */ (error).stack}\n`,
  )
  process.exit(EXIT_FAILED)
}

const { port1: port, port2: workerPort } = new MessageChannel()
const answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))

// Most runs need no service, so their code is loaded late.
port.on('message', async (/** @type {{ name: string, values: unknown[] }} */ { name, values }) => {
  /** @type {Record<string, (...values: never[]) => unknown>} */
  const services = (await import('./services.js')).services
  port.postMessage(await Reflect.apply(services[name], undefined, values))
  Atomics.store(answered, 0, 1)
  Atomics.notify(answered, 0)
})

process.on('uncaughtException', crash)
new Worker(new URL('program.js', import.meta.url), {
  workerData: { port: workerPort, answered, words: process.argv.slice(2) },
  transferList: [workerPort],
  resourceLimits: { stackSizeMb: 16 },
  trackUnmanagedFds: false,
  // Left to itself, Node would connect these to the process's own, which makes a pipe non-blocking for all who share it.
  stdout: true,
  stderr: true,
}).on('exit', (status) => process.exit(status))
