# GitHub-flavoured Markdown with conventional keys, for any generator.
# Every other mapping takes its defaults from this one.

types:
  post:
    file: "posts/{date}-{slug}.md"
  page:
    file: "pages/{path}.md"
  default:
    file: "{type}/{path}.md"
    route: "{permalink}"

front_matter_format: yaml
front_matter:
  title: "{title}"
  date: "{date|iso}"
  modified: "{modified|iso}"
  author: "{author.name}"
  authors: "{coauthors}"
  slug: "{slug}"
  permalink: "{route}"
  description: "{excerpt|or:seo.description}"
  image: "{image}"
  categories: "{categories|optional}"
  tags: "{tags|optional}"
  noindex: "{seo.noindex|optional}"
  enclosure: "{enclosure}"
  product: "{product}"
  draft: "{draft|optional}"
  wordpress_id: "{id}"
author_emails: true

unpublished:
  folder: "unpublished/{status}"

media:
  file: "wp-content/uploads/{path}"
  url: "/wp-content/uploads/{path}"
  shared: # for what no post uses, if the two above depend on the post
    file: "wp-content/uploads/{path}"
    url: "/wp-content/uploads/{path}"
  hosts: []
  sizes: shown
  library: referenced
  other_sites: keep

body:
  dialect: plain
  images: markdown
  captions: markdown
  embeds:
    youtube: html
    vimeo: html
    other: link
  scripts: drop
  more: keep
  footnotes: markdown
  math: raw
  typed_math: false
  typed_footnotes: false

select:
  types: [post, page]
  statuses: [publish]

comments:
  file: "data/wordpress/comments/{id}.yaml"
  pingbacks: true
data:
  folder: data/wordpress
  format: yaml
redirects:
  json: data/wordpress/redirects.json

merge: false
allow: []
