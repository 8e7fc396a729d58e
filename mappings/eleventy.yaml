# Eleventy 3, laid out like its base blog: pages in content/, files to copy in public/.

generator:
  name: Eleventy
  files: [eleventy.config.js, eleventy.config.mjs, eleventy.config.cjs, .eleventy.js]
  reserved: [/]
  setting: addPassthroughCopy
  advice: >-
    Eleventy serves the images only with eleventyConfig.addPassthroughCopy({ public: "/" }).

types:
  post:
    file: "content/posts/{date}-{slug}.md"
  page:
    file: "content/pages/{path}.md"
  default:
    file: "content/{type}/{path}.md"

# Set `layout` in a directory data file: naming a missing one here would fail the build.
front_matter:
  title: "{title}"
  date: "{date|iso}"
  permalink: "{route}"
  author: "{author.name}"
  authors: "{coauthors}"
  description: "{excerpt|or:seo.description}"
  image: "{image}"
  categories: "{categories|optional}"
  tags: "{tags|optional}"
  noindex: "{seo.noindex|optional}"
  enclosure: "{enclosure}"
  product: "{product}"
  templateEngineOverride: md # or {{ and {% in a post would run
  wordpress_id: "{id}"

unpublished:
  front_matter:
    permalink: false
    eleventyExcludeFromCollections: true

media:
  file: "public/wp-content/uploads/{path}"
  shared:
    file: "public/wp-content/uploads/{path}"

body:
  dialect: eleventy
  footnotes: html # its Markdown has none
  math: escaped

comments:
  file: "_data/wordpress/comments/{id}.json"
data:
  folder: _data/wordpress
  format: json
redirects:
  json: _data/wordpress/redirects.json
