---
---
<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0">
<channel>
<title>{{ site.data.wordpress.site.title | default: site.title | xml_escape }}</title>
<link>{{ site.url }}/</link>
<description>{{ site.data.wordpress.site.description | xml_escape }}</description>
{%- for post in site.posts limit: 20 %}
<item>
<title>{{ post.title | xml_escape }}</title>
<link>{{ site.url }}{{ post.url | xml_escape }}</link>
<guid>{{ site.url }}{{ post.url | xml_escape }}</guid>
<pubDate>{{ post.date | date_to_rfc822 }}</pubDate>
<description>{{ post | summary | escape | xml_escape }}</description>
</item>
{%- endfor %}
</channel>
</rss>
