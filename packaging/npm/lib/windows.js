// How paths and commands are typed on Windows: the other side is src/platform/wasm/shell.c.
import { win32 } from 'node:path'

/**
 * A path as the program spells it, with forward slashes.
 * @param {string} typed
 */
export function windowsPath(typed) {
  const plain = typed.replace(/^\\\\\?\\UNC\\/i, '\\\\').replace(/^\\\\\?\\(?=[a-z]:)/i, '')
  // "C:name" starts at that drive's own current folder.
  const path = /^[a-z]:(?![\\/])/i.test(plain) ? win32.resolve(plain) : plain
  // The program takes a last slash off a folder, and "C:" is not "C:/".
  return path.replaceAll('\\', '/').replace(/^[a-z]:\/$/i, '$&.')
}

/** @param {string} path */
export function windowsRoot(path) {
  return win32.parse(path).root
}

/**
 * PowerShell takes a bare `a,b` for an array, which npm's script hands on as "a b".
 * @param {string} typed
 */
export function windowsList(typed) {
  return typed.includes(',') ? typed : typed.replaceAll(' ', ',')
}

/**
 * The first character that is plain text to sh, but not to PowerShell.
 * @param {string} word
 */
export function windowsSignIn(word) {
  return word.match(/^@|[,‘’‚‛“”„\s]/)?.[0] ?? ''
}

/**
 * Both shells take double quotes, but PowerShell, the usual one, expands "$" and "`" within them.
 * @param {string} text
 */
export function windowsQuoted(text) {
  return /[$`"“”„]/.test(text) ? `'${text.replace(/['‘’‚‛]/g, '$&$&')}'` : `"${text}"`
}

/**
 * Neither shell has a subshell in brackets, and Windows PowerShell has no "&&".
 * @param {string} folder
 * @param {string} command
 */
export function windowsInFolder(folder, command) {
  return [`pushd ${folder}`, ...command.split(' && '), 'popd'].join('\n  ')
}
