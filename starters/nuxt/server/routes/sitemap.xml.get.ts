import { sitemapXml } from '../../lib/files.ts'

export default defineEventHandler(async (event) => {
  setHeader(event, 'Content-Type', 'application/xml; charset=utf-8')
  return sitemapXml(await loadBlog(event))
})
