<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url>0.5</url>
<url>weekly</url>
<url>2026-01-01</url>
<url>https://example.com/a</url>
</urlset>
