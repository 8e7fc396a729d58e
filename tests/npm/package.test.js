// Tests of the installed package, whose folder WXR2MD_PACKAGE names. They need only Node, and so run on every system.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'
import { fileURLToPath, pathToFileURL } from 'node:url'

const PACKAGE = path.resolve(process.env.WXR2MD_PACKAGE)
const SAMPLES = fileURLToPath(new URL('../../samples', import.meta.url))
const SAMPLE = path.join(SAMPLES, 'blog.xml')
const load = (name) => import(pathToFileURL(path.join(PACKAGE, 'lib', name)))
const { windowsInFolder, windowsList, windowsPath, windowsQuoted, windowsRoot, windowsSignIn } =
  await load('windows.js')
const { Files, O } = await load('files.js')

function scratch(t) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'wxr2md test é '))
  t.after(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }))
  return folder
}

function start(cwd, words, nodeOptions = []) {
  const env = { ...process.env, no_proxy: '*', GITHUB_ACTIONS: '' }
  return spawn(process.execPath, [...nodeOptions, path.join(PACKAGE, 'lib/main.js'), ...words], { cwd, env })
}

async function finish(child, input) {
  child.stdin.end(input)
  const [output, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { output, errors, status }
}

async function run(cwd, words, expected = 0) {
  const done = await finish(start(cwd, words))
  assert.equal(done.status, expected, done.errors)
  return done
}

async function serve(t, answer) {
  const server = http.createServer(answer).listen(0, '127.0.0.1')
  t.after(() => server.close().closeAllConnections())
  await once(server, 'listening')
  return { server, url: `http://127.0.0.1:${server.address().port}` }
}

function exportWithPicture(folder) {
  const [head] = fs.readFileSync(SAMPLE, 'utf8').split('<item>')
  const home = head.match(/<link>(.*?)<\/link>/)[1]
  const item = `<item><title>A</title><wp:post_id>1</wp:post_id><wp:post_name>a</wp:post_name>
    <wp:post_date>2020-05-06 12:00:00</wp:post_date><wp:status>publish</wp:status><wp:post_type>post</wp:post_type>
    <content:encoded><![CDATA[<img src="${home}/wp-content/uploads/a.png">]]></content:encoded></item>`
  fs.writeFileSync(path.join(folder, 'export.xml'), `${head}${item}</channel></rss>`)
}

test('it has no script, dependency or native code, and carries the licences', () => {
  const manifest = JSON.parse(fs.readFileSync(path.join(PACKAGE, 'package.json')))
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /^scripts$|dependencies$/i.test(key)),
    [],
  )
  const code = fs.readdirSync(path.join(PACKAGE, 'lib')).filter((name) => !name.endsWith('.js'))
  assert.deepEqual(code.sort(), ['encodings', 'wxr2md.wasm'])
  for (const library of ['libxml2', 'libarchive', 'cmark-gfm', 'musl'])
    assert.match(fs.readFileSync(path.join(PACKAGE, `licences/${library}.txt`), 'utf8'), /copyright/i)
})

test("this system's paths are taken, and a second run replaces files", async (t) => {
  const folder = scratch(t)
  const site = path.join(folder, 'new', 'site')
  const report = path.join(folder, 'reports', 'report.json')
  const words = [SAMPLE, '-o', site + path.sep, '--uploads', path.join(SAMPLES, 'uploads'), '--report', report]
  await run(folder, [...words, '-m', 'hugo'])
  await run(folder, [...words, '-m', 'hugo', '--check'])
  await run(folder, [...words, '-m', 'hugo', '--set', 'front_matter.added=again'])
  const posts = JSON.parse(fs.readFileSync(report)).posts.filter(({ file }) => file)
  assert.ok(posts.length > 1)
  for (const { file } of posts) {
    assert.match(file, /^content\/[^\\]+$/)
    assert.match(fs.readFileSync(path.join(site, file), 'utf8'), /^added: /m)
  }
})

test('it reads standard input, and gives the exit statuses', async (t) => {
  const folder = scratch(t)
  const { status, output } = await finish(start(folder, ['-', '-o', 'site']), fs.readFileSync(SAMPLE))
  assert.deepEqual([status, output.includes('\x1b')], [0, false])
  await run(folder, [SAMPLE, '-o', 'other', '--check'], 1)
  await run(folder, ['--unknown'], 2)
  await run(folder, ['absent.xml'], 3)
})

test('the lock keeps out a second run, and goes with a killed one', async (t) => {
  const folder = scratch(t)
  exportWithPicture(folder)
  const silent = await serve(t, () => {})
  const first = start(folder, ['export.xml', '--download', '--origin', silent.url])
  await once(silent.server, 'request')
  assert.match((await run(folder, ['export.xml'], 3)).errors, /another run/)
  first.kill('SIGKILL')
  await once(first, 'close')
  const picture = fs.readFileSync(path.join(SAMPLES, 'uploads/2023/06/after.png'))
  const { url } = await serve(t, (_, answer) => answer.end(picture))
  await run(folder, ['export.xml', '--download', '--origin', url])
  const saved = fs.readdirSync(folder, { recursive: true }).find((name) => name.endsWith('a.png'))
  assert.deepEqual(fs.readFileSync(path.join(folder, saved)), picture)
})

test("Windows's paths get forward slashes", () => {
  const cases = [
    ['C:\\Users\\me\\export.xml', 'C:/Users/me/export.xml', 'C:/'],
    ['.\\site\\', './site/', ''],
    ['D:\\', 'D:/.', 'D:/'],
    ['\\site', '/site', '/'],
    ['\\\\server\\share\\site', '//server/share/site', '//server/share/'],
    ['\\\\?\\C:\\site', 'C:/site', 'C:/'],
    ['\\\\?\\UNC\\server\\share\\site', '//server/share/site', '//server/share/'],
    ['http://127.0.0.1:1313/', 'http://127.0.0.1:1313/', ''],
    ['-', '-', ''],
  ]
  for (const [typed, spelled, root] of cases)
    assert.deepEqual([windowsPath(typed), windowsRoot(spelled)], [spelled, root])
  assert.match(windowsPath('C:site'), /^C:\/.*site$/)
})

test("commands are quoted for Windows's shells", () => {
  assert.equal(windowsQuoted("Ann's blog"), `"Ann's blog"`)
  assert.equal(windowsQuoted("$(Ann's) blog"), "'$(Ann''s) blog'")
  assert.equal(windowsQuoted('a” b'), "'a” b'")
  assert.equal(
    windowsInFolder('site', 'npm install && npm run build'),
    'pushd site\n  npm install\n  npm run build\n  popd',
  )
})

test("PowerShell's lists and signs are known", () => {
  assert.deepEqual(['post page', 'post, page', 'post'].map(windowsList), ['post,page', 'post, page', 'post'])
  assert.deepEqual(['a,b', '@a', 'Ann’s', 'a@b/é.md'].map(windowsSignIn), [',', '@', '’', ''])
})

test('on Windows a busy file is waited for, no folder is synced, and no name leads out of its folder', (t) => {
  const [windows, posix] = [new Files(true), new Files(false)]
  const busy = (times) => () => {
    if (times-- > 0) throw Object.assign(new Error('busy'), { code: 'EPERM' })
  }
  windows.patiently(busy(3))
  assert.throws(() => windows.patiently(busy(Infinity)), /busy/)
  assert.throws(() => posix.patiently(busy(1)), /busy/)
  const synced = t.mock.method(fs, 'fsyncSync')
  const folder = windows.open(scratch(t), O.DIRECTORY, 0)
  windows.sync(folder)
  assert.equal(synced.mock.callCount(), 0)
  for (const name of ['..\\outside', 'C:outside', 'file:stream'])
    assert.throws(() => windows.pathOf(folder, name), { code: 'ENOENT' })
})

// Each thread is told that it runs on Windows, and fs then refuses what Windows refuses.
const AS_WINDOWS = ['--require', fileURLToPath(new URL('as-windows.cjs', import.meta.url))]
const ON_LINUX = { skip: process.platform !== 'linux' && 'it is simulated on Linux' }

test("the whole program works by Windows's rules", ON_LINUX, async (t) => {
  const folder = scratch(t)
  const asWindows = async (...words) => {
    const done = await finish(start(folder, words, AS_WINDOWS))
    assert.equal(done.status, 0, done.errors)
    return done.output
  }
  fs.cpSync(SAMPLES, path.join(folder, 'my files'), { recursive: true })
  const advice = await asWindows('init', 'my files\\blog.xml', '-o', '.\\my site\\', '-m', 'hugo')
  assert.match(advice, /pushd "\.\/my site"\n/)
  assert.match(advice, /wxr2md "my files\/blog\.xml" -o "\.\/my site"/)
  const words = [
    'my files\\blog.xml',
    '-o',
    'my site',
    '--uploads',
    'my files\\uploads',
    '--report',
    'out\\report.json',
  ]
  await asWindows(...words)
  const { file } = JSON.parse(fs.readFileSync(path.join(folder, 'out/report.json'))).posts.find((post) => post.file)
  const post = path.join(folder, 'my site', file)
  fs.appendFileSync(post, '\nMine.\n')
  await asWindows(...words, '--set', 'front_matter.added=one', '--merge')
  assert.match(fs.readFileSync(post, 'utf8'), /^added: .*one[\s\S]*Mine\./m)
  await asWindows(...words, '--set', 'front_matter.added=two', `--force=${file.replaceAll('/', '\\')}`)
  assert.doesNotMatch(fs.readFileSync(post, 'utf8'), /Mine\./)
})

test('on Windows a list may have lost its commas, and no suggested command has a bare one', ON_LINUX, async (t) => {
  const folder = scratch(t)
  const words = [SAMPLE, '-m', 'hugo', '--status', 'publish draft', '--type', 'post page']
  const first = await finish(start(folder, words, AS_WINDOWS))
  assert.match(first.output, / 7 converted/, first.errors)
  const posts = path.join(folder, 'site/content/posts')
  for (const name of fs.readdirSync(posts).slice(0, 2)) {
    const post = path.join(posts, name)
    fs.writeFileSync(post, fs.readFileSync(post, 'utf8').replace('---\n', '---\nadded: mine\n'))
  }
  const { output } = await finish(start(folder, [...words, '--set', 'front_matter.added=one'], AS_WINDOWS))
  assert.match(output, / --status "publish,draft" --type "post,page" /)
  assert.match(output, / --keep-edits=\d+ --keep-edits=\d+\n/)
})
