# Jekyll 4. Posts keep their old URLs; `redirect_from` carries former slugs for jekyll-redirect-from.

generator:
  name: Jekyll
  files: [_config.yml, _config.yaml]
  skips: "_#~"
  reserved: [/]

types:
  post:
    # Jekyll skips a post whose name does not start with a date.
    file: "_posts/{date|default:1970-01-01}-{slug}.md"
    front_matter:
      layout: post
  page:
    file: "pages/{path}.md"
  default:
    file: "pages/{type}/{path}.md"

front_matter:
  layout: page
  title: "{title}"
  date: "{date|iso}"
  last_modified_at: "{modified|iso}"
  permalink: "{route}"
  redirect_from: "{aliases|optional}"
  author: "{author.name}"
  authors: "{coauthors}"
  description: "{excerpt|or:seo.description}"
  image: "{image}"
  categories: "{categories|optional}"
  tags: "{tags|optional}"
  noindex: "{seo.noindex|optional}"
  enclosure: "{enclosure}"
  product: "{product}"
  excerpt_separator: "<!--more-->"
  render_with_liquid: false # or {{ and {% in a post would run
  wordpress_id: "{id}"

# Jekyll publishes every folder whose name does not start with an underscore.
unpublished:
  folder: "_unpublished/{status}"
  front_matter:
    published: false

body:
  dialect: jekyll
  more: auto

comments:
  file: "_data/wordpress/comments/{id}.yaml"
data:
  folder: _data/wordpress
redirects:
  json: _data/wordpress/redirects.json
