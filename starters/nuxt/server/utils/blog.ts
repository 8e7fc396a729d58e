import type { BlogsCollectionItem, MinimarkNode, MinimarkTree } from '@nuxt/content'
import { queryCollection } from '@nuxt/content/server'
import type { H3Event } from 'h3'
import { type Blog, type Entry, planBlog } from '../../lib/blog.ts'
import { formulaHtml, shorten } from '../../lib/text.ts'
import { readWordPress } from '../../lib/wordpress.ts'

const POSTS_PER_PAGE = 5
const POST_FOLDERS = /^(posts|_legacy\/\d+)\//

function textOf(node: MinimarkNode): string {
  if (typeof node === 'string') return node
  const [tag, , ...children] = node
  if (['figure', 'pre', 'style', 'table'].includes(tag)) return ' '
  return children.map(textOf).join('') + (/^(p|br|li|div|h\d)$/.test(tag) ? ' ' : '')
}

// Without a description in the front matter, Nuxt gives the first paragraph, which may be only a label.
function excerptOf({ description, meta, body }: BlogsCollectionItem): string {
  const opening = ((meta.excerpt ?? body) as MinimarkTree).value.map(textOf).join('')
  const bare = (text: string) => text.replace(/\s/g, '')
  return description && !bare(opening).includes(bare(description)) ? description : shorten(opening)
}

function entryOf(item: BlogsCollectionItem): Entry {
  const { date_gmt, author, authors, categories, image, enclosure } = item.meta as Partial<Entry>
  return {
    ...{ date_gmt, author, authors, categories, image, enclosure },
    route: item.path,
    isPost: item.meta.layout === 'post' || POST_FOLDERS.test(item.stem),
    excerpt: excerptOf(item),
    title: item.title,
    date: item.date ?? undefined,
    tags: item.tags ?? undefined,
    noindex: item.meta.robots === 'noindex',
    wordpress_id: item.wordpress_id,
  }
}

async function readBlog(event: H3Event): Promise<Blog> {
  const items = await queryCollection(event, 'blogs').all()
  const published = items.filter(({ meta }) => !meta.draft && meta.published !== false)
  return planBlog(published.map(entryOf), readWordPress('data/wordpress'), POSTS_PER_PAGE)
}

let blog: Promise<Blog> | undefined

/** A build reads the posts once, and the development server for each request. */
export function loadBlog(event: H3Event): Promise<Blog> {
  if (!blog || import.meta.dev) blog = readBlog(event)
  return blog
}

/** Hands each <span class="math"> to the component MathFormula, typeset. */
export function withFormulas(node: MinimarkNode): MinimarkNode {
  if (typeof node === 'string') return node
  const [tag, props, ...children] = node
  if (tag === 'span' && String(props.className) === 'math') return ['math-formula', { html: formulaHtml(textOf(node)) }]
  return [tag, props, ...children.map(withFormulas)]
}
