{{- `<?xml version="1.0" encoding="utf-8"?>` | safeHTML }}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{{- range .Pages }}{{ if and .Permalink (not .Params.noindex) (or .IsHome (ne .RelPermalink "/")) }}
<url><loc>{{ .Permalink }}</loc></url>
{{- end }}{{ end }}
</urlset>
