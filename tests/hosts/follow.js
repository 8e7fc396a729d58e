// usage: node follow.js HOST FILE URL...
// Reads a file of redirects with its host's own parser, and prints as JSON how many rules it has and the path at which
// each URL ends: null if no rule takes it. A file that the parser faults, or a loop, is an error.
import { readFileSync } from 'node:fs'
import { registerHooks, stripTypeScriptTypes } from 'node:module'

const ORIGIN = 'https://new.example'
const MOST_HOPS = 5

function refuse(faults) {
  if (faults?.length) throw new Error(JSON.stringify(faults, ['message', 'line']))
}

async function netlify(file) {
  const { parseAllRedirects } = await import('@netlify/redirect-parser')
  const { default: redirector } = await import('netlify-redirector')
  const { redirects, errors } = await parseAllRedirects({ redirectsFiles: [file] })
  refuse(errors)
  const matcher = await redirector.parsePlain(readFileSync(file, 'utf8'), {})
  const match = (url) =>
    matcher.match({
      scheme: 'https',
      host: url.host,
      path: url.pathname,
      query: url.search.slice(1),
      getHeader: () => '',
      getCookie: () => '',
    })?.to
  return { rules: redirects.length, match }
}

// Cloudflare publishes its parser as TypeScript, which Node does not load from a package by itself.
function allowCloudflareSource() {
  const isSource = (url) => url?.includes('/@cloudflare/pages-shared/')
  registerHooks({
    resolve: (name, context, next) =>
      next(isSource(context.parentURL) && name.startsWith('.') ? `${name}.ts` : name, context),
    load: (url, context, next) =>
      isSource(url)
        ? {
            format: 'module',
            source: stripTypeScriptTypes(readFileSync(new URL(url), 'utf8'), { mode: 'transform' }),
            shortCircuit: true,
          }
        : next(url, context),
  })
}

async function cloudflare(file) {
  allowCloudflareSource()
  const { parseRedirects } = await import('@cloudflare/pages-shared/metadata-generator/parseRedirects.ts')
  const { createMetadataObject } = await import('@cloudflare/pages-shared/metadata-generator/createMetadataObject.ts')
  const { generateHandler } = await import('@cloudflare/pages-shared/asset-server/handler.ts')
  const redirects = parseRedirects(readFileSync(file, 'utf8'))
  refuse(redirects.invalid)
  const metadata = createMetadataObject({ redirects })
  const match = async (url) => {
    const request = new Request(url)
    const reply = await generateHandler({ request, metadata, findAssetEntryForPath: async () => null })
    return reply.headers.get('location')
  }
  return { rules: redirects.rules.length, match }
}

// Vercel's package turns rules into regular expressions and conditions. Its router is not published.
async function vercel(file) {
  const { getTransformedRoutes, redirectsSchema } = await import('@vercel/routing-utils')
  const { default: Ajv } = await import('ajv')
  const { redirects } = JSON.parse(readFileSync(file, 'utf8'))
  const ajv = new Ajv()
  ajv.validate(redirectsSchema, redirects)
  refuse(ajv.errors)
  const { routes, error } = getTransformedRoutes({ redirects })
  refuse(error && [error])
  const holds = (url, { key, value }) => new RegExp(`^${value}$`).test(url.searchParams.get(key) ?? '')
  const takes = (url, { src, has = [] }) => new RegExp(src).test(url.pathname) && has.every((it) => holds(url, it))
  return { rules: routes.length, match: (url) => routes.find((route) => takes(url, route))?.headers.Location }
}

// All three hand the query on.
async function follow(match, start) {
  const url = new URL(start, ORIGIN)
  for (let hops = 0; hops < MOST_HOPS; hops++) {
    const target = await match(url)
    if (!target) return hops ? url.pathname : null
    url.pathname = new URL(target, ORIGIN).pathname
  }
  throw new Error(`${start} redirects in a loop`)
}

const [host, file, ...urls] = process.argv.slice(2)
const { rules, match } = await { netlify, cloudflare, vercel }[host](file)
const ends = {}
for (const url of urls) ends[url] = await follow(match, url)
console.log(JSON.stringify({ rules, ends }))
