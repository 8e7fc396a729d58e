# The archive of a Nuxt Content v3 blog: old posts in a tree of their own, served at flat, dated routes.
extends: nuxt

types:
  post:
    file: "content/_legacy/{year}/{date}-{slug}.md"
    route: "/{date}-{slug}"
    front_matter:
      layout: post
  page:
    file: "content/_legacy/pages/{path}.md"
    route: "/{path}"
    front_matter:
      layout: page
  default:
    file: "content/_legacy/{type}/{path}.md"
    route: "/{type}/{path}"

front_matter: !replace
  layout: "{type}"
  status: "{status}"
  published: "{published}"
  title: "{title}"
  author:
    display_name: "{author.name|default:}"
    login: "{author.login|default:}"
    email: "{author.email|default:}"
    url: "{author.url|default:}"
  author_login: "{author.login|default:}"
  author_email: "{author.email|default:}"
  author_url: "{author.url}"
  authors: "{coauthors}"
  wordpress_id: "{id}"
  wordpress_url: "{guid}"
  date: "{date}"
  date_gmt: "{date_gmt|date:%Y-%m-%d %H:%M:%S %z}"
  path: "{route}"
  description: "{excerpt|or:seo.description}"
  image: "{image}"
  categories: "{categories|optional}"
  tags: "{tags}"
  robots: "{seo.robots}"
  enclosure: "{enclosure}"
  product: "{product}"

body:
  more: auto
