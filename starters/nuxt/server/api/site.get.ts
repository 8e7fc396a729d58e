export default defineEventHandler(async (event) => (await loadBlog(event)).site)
