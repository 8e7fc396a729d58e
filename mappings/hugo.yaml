# Hugo. Posts keep their old URLs; `aliases` carries former slugs.

generator:
  name: Hugo
  files: [hugo.toml, hugo.yaml, hugo.json, config.toml, config/_default/hugo.toml, config/_default/markup.toml]
  reserved: [/, /tags/, /categories/, /posts/, /pages/]
  setting: unsafe = true
  advice: >-
    Hugo drops players, merged cells and other HTML unless hugo.toml has
    [markup.goldmark.renderer] with unsafe = true.

types:
  post:
    file: "content/posts/{date}-{slug}.md"
  page:
    file: "content/pages/{path}.md"
  default:
    file: "content/{type}/{path}.md"

# Hugo refuses `published`, `path`, `lang` and `kind`.
front_matter:
  title: "{title}"
  date: "{date|iso}"
  lastmod: "{modified|iso}"
  url: "{route}"
  aliases: "{aliases|optional}"
  author: "{author.name}"
  authors: "{coauthors}"
  description: "{excerpt|or:seo.description}"
  images: "{image|list|optional}"
  categories: "{term_keys.category|optional}"
  tags: "{term_keys.post_tag|optional}"
  noindex: "{seo.noindex|optional}"
  robotsNoIndex: "{seo.noindex|optional}" # as PaperMod spells it
  enclosure: "{enclosure}"
  product: "{product}"
  draft: "{draft|optional}"
  wordpress_id: "{id}"

archives:
  category: "/categories/{title|portable}/"
  post_tag: "/tags/{title|portable}/"

# Hugo's releases spell a name such as "Tips & Tricks" differently, so a page in these folders gives its address.
term_pages:
  category: content/categories
  post_tag: content/tags

index:
  feed: /index.xml

media:
  file: "static/wp-content/uploads/{path}"
  shared:
    file: "static/wp-content/uploads/{path}"

body:
  dialect: hugo
  math: escaped
