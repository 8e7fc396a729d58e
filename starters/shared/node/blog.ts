// Works out every page of the site: the posts, their lists, and the pages of terms and authors.
import { directionOf, showDay } from './text.ts'
import type { Archive, Comment, Link, Site, WordPress } from './wordpress.ts'

/** A Markdown file: its front matter, and what the generator knows of it. */
export interface Entry {
  route: string
  isPost: boolean
  excerpt: string
  title?: string
  date?: string
  date_gmt?: string
  author?: string | { display_name: string }
  authors?: string[]
  categories?: string[]
  tags?: string[]
  image?: string
  noindex?: boolean
  enclosure?: { url: string; length?: number; type?: string }
  wordpress_id?: number
}

export interface Article extends Omit<Entry, 'title' | 'author' | 'authors'> {
  title: string
  day?: string
  direction?: 'ltr' | 'rtl'
  authors: Link[]
  terms: Link[]
}

/** A page shows an article, a list of posts, or both. */
export interface Page {
  route: string
  title: string
  description?: string
  article?: Article
  list?: { posts: Article[]; isIndex: boolean; newer?: string; older?: string }
}

export interface Blog {
  site: Site
  posts: Article[]
  pages: Page[]
  page: (route: string) => Page | undefined
  comments: (article?: Article) => Comment[]
}

const UNTITLED = 'Untitled'
const MENU_LENGTH = 8

/** Spells a route one way: decoded, and without a final slash. */
export function plainRoute(route: string): string {
  const decoded = route.replace(/(%[0-9a-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  )
  return decoded.replace(/(.)\/$/, '$1')
}

function withDescendants(archives: Archive[] = []): Archive[] {
  return archives.flatMap((archive) => [archive, ...withDescendants(archive.children)])
}

function authorsOf({ author, authors }: Entry): string[] {
  const name = typeof author === 'object' ? author.display_name : author
  return authors ?? (name ? [name] : [])
}

function timeOf(entry: Pick<Entry, 'date' | 'date_gmt'>): number {
  return Date.parse(entry.date_gmt ?? entry.date ?? '') || 0
}

function linksTo(archives: Archive[], names: string[] = []): Link[] {
  return names.map((title) => ({ title, url: archives.find(({ name }) => name === title)?.route }))
}

// WordPress lists the posts of a category's children with its own.
function postsIn(archive: Archive, posts: Article[], namesOf: (post: Article) => string[] | undefined): Article[] {
  const names = withDescendants([archive]).map(({ name }) => name)
  return posts.filter((post) => namesOf(post)?.some((name) => names.includes(name)))
}

function paginate(first: Page, posts: Article[], perPage: number, isIndex = false): Page[] {
  const count = Math.max(1, Math.ceil(posts.length / perPage))
  const routeOf = (index: number) => (index ? `${first.route.replace(/\/$/, '')}/page/${index + 1}/` : first.route)
  return Array.from({ length: count }, (_, index) => ({
    ...first,
    route: routeOf(index),
    list: {
      posts: posts.slice(index * perPage, (index + 1) * perPage),
      isIndex,
      newer: index > 0 ? routeOf(index - 1) : undefined,
      older: index + 1 < count ? routeOf(index + 1) : undefined,
    },
  }))
}

// A site that had no menu gets one of its oldest top pages.
function menuOf(articles: Article[], indexRoute: string): Link[] {
  const top = articles.filter(({ isPost, route }) => !isPost && /^\/[^/]+\/?$/.test(route) && route !== indexRoute)
  const titled = top.filter(({ title }) => title !== UNTITLED).toReversed()
  const links = titled.slice(0, MENU_LENGTH).map(({ title, route }) => ({ title, url: route }))
  return indexRoute === '/' ? links : [{ title: 'Blog', url: indexRoute }, ...links]
}

export function planBlog(entries: Entry[], wordpress: WordPress, perPage: number): Blog {
  const { site, authors } = wordpress
  const categories = withDescendants(wordpress.terms.category)
  const tags = withDescendants(wordpress.terms.post_tag)
  const articles: Article[] = entries
    .toSorted((a, b) => timeOf(b) - timeOf(a) || (a.route < b.route ? -1 : 1))
    .map((entry) => ({
      ...entry,
      title: entry.title || UNTITLED,
      day: entry.date && showDay(entry.date, site.language),
      direction: directionOf(`${entry.title ?? ''} ${entry.excerpt}`),
      authors: linksTo(authors, authorsOf(entry)),
      terms: [...linksTo(categories, entry.categories), ...linksTo(tags, entry.tags)],
    }))
  const posts = articles.filter(({ isPost }) => isPost)

  function archivePages(archives: Archive[], namesOf: (post: Article) => string[] | undefined): Page[] {
    return archives.flatMap((archive) => {
      const { route, name: title, description } = archive
      return route ? paginate({ route, title, description }, postsIn(archive, posts, namesOf), perPage) : []
    })
  }

  const hasFrontPage = articles.some(({ route }) => route === '/')
  const wanted = wordpress.indexRoute ?? '/'
  const indexRoute = hasFrontPage && wanted === '/' ? '/blog/' : wanted
  const planned: Page[] = [
    ...paginate({ route: indexRoute, title: site.title, description: site.description }, posts, perPage, true),
    ...archivePages(categories, (post) => post.categories),
    ...archivePages(tags, (post) => post.tags),
    ...archivePages(authors, (post) => post.authors.map(({ title }) => title)),
    ...articles.map((article) => ({
      route: article.route,
      title: article.title,
      description: article.excerpt,
      article,
    })),
  ]

  // An article and a list at one route share the page, as the posts page of WordPress does.
  const pages = new Map<string, Page>()
  for (const page of planned) pages.set(plainRoute(page.route), { ...pages.get(plainRoute(page.route)), ...page })

  return {
    site: { ...site, menu: site.menu.length ? site.menu : menuOf(articles, indexRoute) },
    posts,
    pages: [...pages.values()],
    page: (route) => pages.get(plainRoute(route)),
    comments: (article) => (article?.wordpress_id ? wordpress.comments(article.wordpress_id) : []),
  }
}
