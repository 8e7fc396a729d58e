import shiki from '@shikijs/markdown-it'
import { planBlog } from './lib/blog.ts'
import { feedXml, sitemapXml, writeRedirectPages } from './lib/files.ts'
import { codeLanguages } from './lib/languages.ts'
import { excerptOf, typeset } from './lib/text.ts'
import { readWordPress } from './lib/wordpress.ts'

const POSTS_PER_PAGE = 10
const DATA = '_data/wordpress'

/** @typedef {import('./lib/blog.ts').Blog} Blog */

/**
 * @param {{ url: string, inputPath: string, rawInput: string, data: Record<string, any> }} item
 * @returns {import('./lib/blog.ts').Entry}
 */
function entryOf({ url, inputPath, rawInput, data }) {
  const { title, author, authors, categories, tags, image, noindex, enclosure, wordpress_id } = data
  return {
    ...{ title, author, authors, categories, tags, image, noindex, enclosure, wordpress_id },
    route: url,
    isPost: inputPath.startsWith('./content/posts/'),
    // A date in quotes keeps its time zone, and so its day.
    date: data.date instanceof Date ? data.date.toISOString() : data.date,
    excerpt: data.description || excerptOf(rawInput),
  }
}

/** @param {any} config Eleventy ships no types. */
export default async function (config) {
  /** @type {Blog} */
  let blog

  // The lists have no files of their own: content/lists.liquid writes a page for each.
  config.addCollection('blogLists', (/** @type {any} */ collections) => {
    const items = collections.getFilteredByGlob('content/**/*.md')
    blog = planBlog(items.map(entryOf), readWordPress(DATA), POSTS_PER_PAGE)
    return blog.pages.filter((page) => !page.article)
  })
  config.addFilter('view', (/** @type {string} */ url) => {
    const page = blog.page(url)
    return { ...page, site: blog.site, comments: blog.comments(page?.article) }
  })
  config.addFilter('absolute', (/** @type {string} */ url) => URL.parse(url, blog.site.url)?.href)
  config.addFilter('typeset', typeset)
  config.addShortcode('feed', () => feedXml(blog))
  config.addShortcode('sitemap', () => sitemapXml(blog))

  const highlighter = await shiki({
    themes: { light: 'github-light', dark: 'github-dark' },
    langs: codeLanguages('content/**/*.md'),
    ...{ tokenizeTimeLimit: 0 }, // or a busy machine colours some lines wrongly
    fallbackLanguage: /** @type {any} */ ('text'),
  })
  config.amendLibrary('md', (/** @type {any} */ markdown) => markdown.use(highlighter))

  // Titles and comments are untrusted, so Liquid escapes all that it prints, unless it is marked `raw`.
  config.setLiquidOptions({ outputEscape: 'escape', jsTruthy: true })
  config.setWatchJavaScriptDependencies(false) // That watcher cannot read TypeScript.
  config.addGlobalData('layout', 'page.liquid')
  config.addPreprocessor('drafts', 'md', (/** @type {{ draft?: boolean }} */ data) => (data.draft ? false : undefined))
  config.addPassthroughCopy({
    public: '/',
    'node_modules/katex/dist/katex.min.css': 'katex/katex.min.css',
    'node_modules/katex/dist/fonts': 'katex/fonts',
  })
  config.on('eleventy.after', (/** @type {{ directories: { output: string } }} */ { directories }) => {
    if (process.env.ELEVENTY_RUN_MODE === 'build') writeRedirectPages(directories.output, readWordPress(DATA).redirects)
  })
  return { dir: { input: 'content', includes: '../_includes', data: '../_data' }, markdownTemplateEngine: false }
}
