import { feedXml } from '../lib/files.ts'
import { loadBlog } from '../lib/load.ts'

export async function GET(): Promise<Response> {
  return new Response(feedXml(await loadBlog()), { headers: { 'Content-Type': 'application/rss+xml' } })
}
