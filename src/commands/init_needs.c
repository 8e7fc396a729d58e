#include "commands/init_needs.h"

#include "commands/init_generators.h"

#define PAPERMOD_PARAMETERS HUGO_CONFIGURATION " config/_default/params.toml config/_default/params.yaml"
#define NUXT_CONFIGURATION "nuxt.config.ts nuxt.config.js nuxt.config.mjs"
#define NUXT_PAGE "app/pages/[...slug].vue pages/[...slug].vue"
#define ASTRO_CONFIGURATION "astro.config.mjs astro.config.ts astro.config.js"
#define ASTRO_COLLECTIONS "src/content.config.ts src/content.config.js src/content.config.mjs src/content/config.ts"
#define ELEVENTY_CONFIGURATION "eleventy.config.js eleventy.config.mjs eleventy.config.cjs .eleventy.js"

const Need NEEDS[] = {
    {"hugo", HUGO_CONFIGURATION " config/_default/markup.toml config/_default/markup.yaml",
     "players, merged cells and other HTML are kept", .done = "unsafe = true",
     .text = "[markup.goldmark.renderer]\nunsafe = true",
     .yaml = "markup:\n  goldmark:\n    renderer:\n      unsafe: true"},
    {"papermod", PAPERMOD_PARAMETERS, "the home page lists the posts", .done = "mainSections",
     .text = "[params]\nmainSections = [\"posts\"]", .yaml = "params:\n  mainSections: [posts]"},
    {"papermod", PAPERMOD_PARAMETERS, "the theme's five icons are found (unless you have put them in static/)",
     .done = "favicon",
     .text = "[params.assets]\n"
             "favicon = \"/site-icon.svg\"\n"
             "favicon16x16 = \"/site-icon.svg\"\n"
             "favicon32x32 = \"/site-icon.svg\"\n"
             "apple_touch_icon = \"/site-icon.svg\"\n"
             "safari_pinned_tab = \"/site-icon.svg\"",
     .yaml = "params:\n  assets:\n"
             "    favicon: /site-icon.svg\n"
             "    favicon16x16: /site-icon.svg\n"
             "    favicon32x32: /site-icon.svg\n"
             "    apple_touch_icon: /site-icon.svg\n"
             "    safari_pinned_tab: /site-icon.svg"},
    {"papermod", "hugo.toml config.toml", "the site has its title", .old = "title = 'My New Hugo Site'",
     .text = "title = @TITLE@", .when = WHEN_EXPORT_IS_NAMED},
    {"papermod", "hugo.toml config.toml", "the site has its title", .old = "title = 'My New Hugo Project'",
     .text = "title = @TITLE@", .when = WHEN_EXPORT_IS_NAMED},
    {"papermod", HUGO_CONFIGURATION, "links lead to your site", .old = "'https://example.org/'", .text = "@ORIGIN@",
     .when = WHEN_EXPORT_IS_NAMED},

    {"jekyll", JEKYLL_CONFIGURATION, "each post shows the day that it had", .done = "timezone",
     .text = "timezone: @TIMEZONE@", .when = WHEN_EXPORT_IS_NAMED},
    {"jekyll", JEKYLL_CONFIGURATION, "the mapping is not published", .done = "wxr2md.yaml",
     .text = "exclude:\n  - wxr2md.yaml"},
    {"jekyll", JEKYLL_CONFIGURATION, "the redirects reach the built site", .done = "_redirects",
     .text = "include:\n  - _redirects", .when = WHEN_REDIRECTS_ARE_PUBLISHED},
    {"jekyll", JEKYLL_CONFIGURATION, "a post's former paths lead to it (the gem must be installed)",
     .done = "jekyll-redirect-from", .text = "plugins:\n  - jekyll-redirect-from", .when = WHEN_ON_GITHUB_PAGES},

    {"nuxt", NUXT_CONFIGURATION, "Nuxt reads Markdown (install it with: npm install @nuxt/content)",
     .done = "@nuxt/content", .text = "modules: ['@nuxt/content'],"},
    {"nuxt", NUXT_PAGE, "posts with other scripts in their addresses are found", .old = ".path(route.path)",
     .text = ".path(decodeURI(route.path))"},
    {"nuxt", NUXT_PAGE, "each post is served at its path (name your own collection, if you have one)", .done = "<",
     .text = "<script setup lang=\"ts\">\n"
             "const path = decodeURI(useRoute().path).replace(/(.)\\/$/, '$1')\n"
             "const { data: post } = await useAsyncData(path, () => queryCollection('content').path(path).first())\n"
             "if (!post.value) throw createError({ statusCode: 404 })\n"
             "</script>\n"
             "<template>\n"
             "  <article v-if=\"post\"><h1>{{ post.title }}</h1><ContentRenderer :value=\"post\" /></article>\n"
             "</template>"},

    {"eleventy", ELEVENTY_CONFIGURATION, "the images are published",
     .done = "addPassthroughCopy({ public: /|addPassthroughCopy({ ./public/",
     .text = "eleventyConfig.addPassthroughCopy({ public: \"/\" });"},

    {"astro", "src/pages/[...permalink].astro", "each post is served at its address (put it in your own layout)",
     .done = "permalink", .when = WHEN_NO_THEME,
     .text = "---\n"
             "export function getStaticPaths() {\n"
             "  return Object.values(import.meta.glob('../content/**/*.md', { eager: true }))\n"
             "    .filter((post) => post.frontmatter.permalink)\n"
             "    .map((post) => ({\n"
             "      params: { permalink: post.frontmatter.permalink.replace(/^\\/|\\/$/g, '') || undefined },\n"
             "      props: { post },\n"
             "    }));\n"
             "}\n"
             "const { Content, frontmatter } = Astro.props.post;\n"
             "---\n"
             "<meta charset=\"utf-8\" />\n"
             "<title>{frontmatter.title}</title>\n"
             "<article><h1>{frontmatter.title}</h1><Content /></article>"},

    {"astro-blog", ASTRO_COLLECTIONS, "the collections can check their pictures", .done = "import { presentImage }",
     .text = "import { presentImage } from './wordpress';"},
    {"astro-blog", ASTRO_COLLECTIONS, "a post has its address, and a missing picture cannot fail the build",
     .done = "permalink", .old = "heroImage: z.optional(image()),",
     .text = "heroImage: z.preprocess(presentImage, image().optional()),\npermalink: z.string().optional(),"},
    {"astro-blog", ASTRO_COLLECTIONS, "pages are read too", .done = "src/content/pages",
     .old = "export const collections = { blog };",
     .text = "const pages = defineCollection({\n"
             "  loader: glob({ base: './src/content/pages', pattern: '**/*.md' }),\n"
             "  schema: blog.schema,\n"
             "});\n"
             "export const collections = { blog, pages };"},
    {"astro-blog", "src/pages/blog/[...slug].astro", "no post has two addresses", .done = "permalink",
     .old = "getCollection('blog')", .text = "getCollection('blog', (post) => !post.data.permalink)"},
    {"astro-blog", "src/pages/blog/index.astro", "the list links to each post's address", .done = "permalink",
     .old = "href={`/blog/${post.id}/`}", .text = "href={post.data.permalink ?? `/blog/${post.id}/`}"},
    {"astro-blog", "src/pages/rss.xml.js", "the feed does too", .done = "permalink",
     .old = "link: `/blog/${post.id}/`,", .text = "link: post.data.permalink ?? `/blog/${post.id}/`,"},
    {"astro-blog", ASTRO_CONFIGURATION, "the feed and the sitemap name your site",
     .old = "site: 'https://example.com',", .text = "site: @URL@,", .when = WHEN_EXPORT_IS_NAMED},
    {"astro-blog", "src/consts.ts", "the site has its title", .old = "SITE_TITLE = 'Astro Blog';",
     .text = "SITE_TITLE = @TITLE@;", .when = WHEN_EXPORT_IS_NAMED},
    {"astro-blog", "src/consts.ts", "the site has its description",
     .old = "SITE_DESCRIPTION = 'Welcome to my website!';", .text = "SITE_DESCRIPTION = @DESCRIPTION@;",
     .when = WHEN_EXPORT_IS_NAMED},
};
const size_t NEED_COUNT = COUNT(NEEDS);

const ThemePage THEME_PAGES[] = {
    {"astro-blog", "src/pages/index.astro", "/"},
    {"astro-blog", "src/pages/about.astro", "/about/"},
};
const size_t THEME_PAGE_COUNT = COUNT(THEME_PAGES);
