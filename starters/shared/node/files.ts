// The files that are no pages: the feed, the sitemap, and what stands at old addresses.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Feed } from 'feed'
import { type Blog, plainRoute } from './blog.ts'
import { escapeHtml } from './text.ts'
import type { WordPress } from './wordpress.ts'

const FEED_LENGTH = 20
const HOSTS_REDIRECTS = ['public/_redirects', 'public/.htaccess', 'vercel.json', '_nginx', '_apache']

export function feedXml({ site, posts }: Blog): string {
  const absolute = (route: string) => new URL(route, site.url).href
  const items = posts.slice(0, FEED_LENGTH).map((post) => ({
    title: post.title.replaceAll(']]>', ']] >'),
    link: absolute(post.route),
    // WordPress named its posts so, and subscribers should not get them again.
    id: post.wordpress_id ? `${site.url.replace(/\/$/, '')}/?p=${post.wordpress_id}` : undefined,
    date: new Date(post.date_gmt ?? post.date ?? 0),
    description: escapeHtml(post.excerpt),
    enclosure: post.enclosure && { ...post.enclosure, url: absolute(post.enclosure.url) },
  }))
  const feed = new Feed({
    title: site.title,
    description: site.description,
    language: site.language,
    link: absolute('/'),
    feed: absolute('/feed.xml'),
    updated: items[0]?.date ?? new Date(0),
    generator: false,
  })
  for (const item of items) feed.addItem(item)
  return feed.rss2()
}

export function sitemapXml({ site, pages }: Blog): string {
  const urls = pages.filter((page) => !page.article?.noindex).map((page) => new URL(page.route, site.url).href)
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${urls.map((url) => `<url><loc>${escapeHtml(url)}</loc></url>`).join('\n')}
</urlset>
`
}

/** For hosts that cannot redirect, puts a page that leads on at each old path where the built site has none. */
export function writeRedirectPages(built: string, redirects: WordPress['redirects']): void {
  // A host that has real redirects might serve such a page in their place.
  if (HOSTS_REDIRECTS.some((path) => existsSync(path))) return
  for (const { from, to } of redirects) {
    // A page cannot stand in for a query, a picture or a feed.
    if (/\?|\.(?!html?$)[a-z]\w{1,4}$|\/feed(\/\w+)?\/?$/i.test(from)) continue
    const path = join('/', plainRoute(from))
    const file = join(built, path, /\.html?$/.test(from) ? '' : 'index.html')
    const url = escapeHtml(to)
    const html = `<!DOCTYPE html><meta charset="utf-8"><title>Moved</title><link rel="canonical" href="${url}">
<meta http-equiv="refresh" content="0; url=${url}"><a href="${url}">This page has moved.</a>\n`
    try {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, html, { flag: 'wx' })
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') console.warn(`No page leads on from ${from}: ${error}`)
    }
  }
}
