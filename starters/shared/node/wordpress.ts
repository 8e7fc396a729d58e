// Reads the data files that wxr2md writes. Before the first conversion there are none.
import { existsSync, readFileSync } from 'node:fs'
import { commentHtml, showDay } from './text.ts'

/** A title without a URL is shown as text. */
export interface Link {
  title: string
  url?: string
  children?: Link[]
}

export interface Site {
  title: string
  description?: string
  url: string
  language: string
  direction: 'ltr' | 'rtl'
  menu: Link[]
}

/** A term or an author. It has a page if it has a route. */
export interface Archive {
  name: string
  description?: string
  route?: string
  children?: Archive[]
}

export interface Comment {
  id: number
  author: string
  url?: string
  date?: string
  day?: string
  content: string
  replies?: Comment[]
}

export interface WordPress {
  site: Site
  indexRoute?: string
  terms: Record<string, Archive[]>
  authors: Archive[]
  redirects: { from: string; to: string }[]
  comments: (id: number) => Comment[]
}

interface Menu {
  slug: string
  items?: Link[]
}

const HEADER_MENU: string = '' // a slug from menus.json; without one, site.json says which menu is shown
const RIGHT_TO_LEFT = ['Arab', 'Hebr', 'Nkoo', 'Syrc', 'Thaa']

function safeLinks(links: Link[] = []): Link[] {
  return links.map(({ title, url, children }) => ({
    title,
    url: url && /^([/#]|https?:|mailto:|tel:)/i.test(url) ? url : undefined,
    children: safeLinks(children),
  }))
}

function localeOf(language = 'en'): Intl.Locale {
  try {
    return new Intl.Locale(language.replaceAll('_', '-'))
  } catch {
    return new Intl.Locale('und')
  }
}

function shown(comments: Comment[], language: string): Comment[] {
  return comments.map((comment) => ({
    ...comment,
    day: comment.date && showDay(comment.date, language),
    content: commentHtml(comment.content),
    replies: shown(comment.replies ?? [], language),
  }))
}

export function readWordPress(folder: string): WordPress {
  function read<T>(name: string, absent: T): T {
    const file = `${folder}/${name}.json`
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : absent
  }

  const site = read<Record<string, string | undefined>>('site', {})
  const menu = read<Menu[]>('menus', []).find(({ slug }) => slug === (HEADER_MENU || site.header_menu))
  const locale = localeOf(site.language)
  return {
    site: {
      title: site.title || 'Blog',
      description: site.description,
      url: process.env.SITE_URL ?? site.wordpress_url ?? 'http://localhost',
      language: locale.baseName,
      direction: RIGHT_TO_LEFT.includes(locale.maximize().script ?? '') ? 'rtl' : 'ltr',
      menu: safeLinks(menu?.items),
    },
    indexRoute: site.index_route,
    terms: read('terms', {}),
    authors: read('authors', []),
    redirects: read('redirects', []),
    comments: (id) => shown(read(`comments/${id}`, []), locale.baseName),
  }
}
