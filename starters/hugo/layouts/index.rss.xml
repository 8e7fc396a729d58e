{{- $blog := (partialCached "data.html" .).site -}}
{{- `<?xml version="1.0" encoding="utf-8"?>` | safeHTML }}
<rss version="2.0">
<channel>
<title>{{ $blog.title | default site.Title }}</title>
<link>{{ .Permalink }}</link>
<description>{{ $blog.description }}</description>
{{- range where site.RegularPages "Section" "posts" | first 20 }}
<item>
<title>{{ .Title }}</title>
<link>{{ .Permalink }}</link>
<guid>{{ .Permalink }}</guid>
<pubDate>{{ .Date.Format "Mon, 02 Jan 2006 15:04:05 -0700" | safeHTML }}</pubDate>
<description>{{ partial "excerpt.html" . | string }}</description>
</item>
{{- end }}
</channel>
</rss>
