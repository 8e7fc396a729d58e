import { feedXml } from '../../lib/files.ts'

export default defineEventHandler(async (event) => {
  setHeader(event, 'Content-Type', 'application/rss+xml; charset=utf-8')
  return feedXml(await loadBlog(event))
})
