import { sitemapXml } from '../lib/files.ts'
import { loadBlog } from '../lib/load.ts'

export async function GET(): Promise<Response> {
  return new Response(sitemapXml(await loadBlog()), { headers: { 'Content-Type': 'application/xml' } })
}
