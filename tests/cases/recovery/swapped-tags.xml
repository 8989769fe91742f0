<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<loc><url>https://example.com/a</loc></url>
<url><loc>https://example.com/b<lastmod></loc>2026-01-01</lastmod></url>
</urlset>
