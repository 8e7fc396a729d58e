import { queryCollection } from '@nuxt/content/server'

export default defineEventHandler(async (event) => {
  const blog = await loadBlog(event)
  const page = blog.page(String(getQuery(event).route))
  if (!page) throw createError({ statusCode: 404 })
  const item = page.article && (await queryCollection(event, 'blogs').path(page.article.route).first())
  return {
    page,
    url: new URL(page.route, blog.site.url).href,
    body: item && { ...item.body, value: item.body.value.map(withFormulas) },
    comments: blog.comments(page.article),
  }
})
