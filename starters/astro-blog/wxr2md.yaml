# The template lists the posts on one page, and has no pages for terms or authors.
index:
  route: /blog/
  feed: /rss.xml
generator:
  reserved: [/, /blog/, /404/, /404.html]

# Every type but posts is in the collection `pages`.
types:
  default:
    file: "src/content/pages/{type}/{path}.md"

# The template's name for the featured image, and the date that it insists on.
front_matter:
  image: null
  heroImage: "{image}"
  pubDate: "{date|iso|default:1970-01-01}"

# Astro wants that image below src/. Every other file stays below public/.
media:
  featured:
    file: "src/assets/wordpress/{path}"
    url: relative
