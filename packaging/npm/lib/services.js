// What the main thread does for the program, by name. Each takes and gives strings or bytes.
import * as lock from './pipe-lock.js'
import * as terminal from './terminal.js'
import * as transport from './transport.js'
import * as windows from './windows.js'

export const services = { ...lock, ...terminal, ...transport, ...windows }
