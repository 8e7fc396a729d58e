# Nuxt Content v3. Posts keep their old paths, without the final slash that Nuxt's `path` cannot have.

generator:
  name: Nuxt
  files: [nuxt.config.ts, nuxt.config.js, nuxt.config.mjs]
  reserved: [/]

types:
  post:
    file: "content/posts/{date}-{slug}.md"
  page:
    file: "content/pages/{path}.md"
  default:
    file: "content/{type}/{path}.md"
    route: "{permalink|bare}"

front_matter:
  title: "{title}"
  path: "{route}"
  date: "{date|iso}"
  author: "{author.name}"
  authors: "{coauthors}"
  description: "{excerpt|or:seo.description}"
  image: "{image}"
  categories: "{categories|optional}"
  tags: "{tags}"
  robots: "{seo.robots}"
  enclosure: "{enclosure}"
  product: "{product}"
  draft: "{draft|optional}"
  wordpress_id: "{id}"

media:
  file: "public/wp-content/uploads/{path}"
  shared:
    file: "public/wp-content/uploads/{path}"

body:
  dialect: nuxt
  math: escaped
