# PaperMod shows a featured image as the post's cover.
front_matter:
  cover:
    image: "{image}"
    alt: "{image_alt}"

# The later pages of its home page.
index:
  page: "/page/{number}/"
  per_page: 10
