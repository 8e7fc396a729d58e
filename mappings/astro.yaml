# Astro content collections. Images stay under public/, where a missing one cannot fail the build.

generator:
  name: Astro
  files: [astro.config.mjs, astro.config.ts, astro.config.js, src/content.config.ts, "src/pages/[...permalink].astro"]
  reserved: [/, /404/, /404.html]
  setting: permalink
  advice: >-
    Astro serves the old URLs only if a page routes by each entry's `permalink`;
    wxr2md init says what the site needs.

types:
  post:
    file: "src/content/blog/{date}-{slug}.md"
  page:
    file: "src/content/pages/{path}.md"
  default:
    file: "src/content/{type}/{path}.md"

front_matter:
  title: "{title}"
  pubDate: "{date|iso}"
  updatedDate: "{modified|iso}"
  permalink: "{route}"
  author: "{author.name}"
  authors: "{coauthors}"
  description: "{excerpt|or:seo.description|default:}"
  image: "{image}"
  categories: "{categories|optional}"
  tags: "{tags|optional}"
  noindex: "{seo.noindex|optional}"
  enclosure: "{enclosure}"
  product: "{product}"
  draft: "{draft|optional}"
  wordpress_id: "{id}"

media:
  file: "public/wp-content/uploads/{path}"
  shared:
    file: "public/wp-content/uploads/{path}"

body:
  dialect: astro
  math: escaped

comments:
  file: "src/data/wordpress/comments/{id}.json"
data:
  folder: src/data/wordpress
  format: json
redirects:
  json: src/data/wordpress/redirects.json
