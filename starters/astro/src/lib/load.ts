import { type CollectionEntry, getCollection } from 'astro:content'
import { type Blog, type Entry, planBlog } from './blog.ts'
import { excerptOf } from './text.ts'
import { readWordPress } from './wordpress.ts'

const POSTS_PER_PAGE = 10

export function publishedEntries(): Promise<CollectionEntry<'posts'>[]> {
  return getCollection('posts', ({ data }) => !data.draft)
}

function entryOf({ id, data, body }: CollectionEntry<'posts'>): Entry {
  return {
    ...data,
    route: data.permalink,
    isPost: id.startsWith('blog/'),
    date: data.pubDate,
    excerpt: data.description || excerptOf(body ?? ''),
  }
}

export async function loadBlog(): Promise<Blog> {
  const entries = await publishedEntries()
  return planBlog(entries.map(entryOf), readWordPress('src/data/wordpress'), POSTS_PER_PAGE)
}
