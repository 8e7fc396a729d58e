// The worker's ways to wait: for the main thread's services, and for time to pass.
import { receiveMessageOnPort, workerData } from 'node:worker_threads'

const never = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))

/** @param {number} ms */
export function sleep(ms) {
  Atomics.wait(never, 0, 0, ms)
}

/**
 * Calls a function of services.js, and blocks until it has answered.
 * @param {string} name
 * @param {...(string | Uint8Array)} values
 * @returns {string | Uint8Array}
 */
export function ask(name, ...values) {
  /** @type {{ port: import('node:worker_threads').MessagePort, answered: Int32Array }} */
  const { port, answered } = workerData
  Atomics.store(answered, 0, 0)
  port.postMessage({ name, values })
  // The wake-up for an earlier answer may come late.
  while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0)
  return receiveMessageOnPort(port)?.message ?? ''
}
