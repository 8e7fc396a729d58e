export default defineEventHandler(async (event) => (await loadBlog(event)).pages.map(({ route }) => route))
