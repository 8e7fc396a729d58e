---
---
<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- assign pages = site.html_pages | concat: site.posts %}
{%- for each in pages %}{% unless each.noindex or each.sitemap == false %}
<url><loc>{{ site.url }}{{ each.url | xml_escape }}</loc></url>
{%- endunless %}{% endfor %}
</urlset>
