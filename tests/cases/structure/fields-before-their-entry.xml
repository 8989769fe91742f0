<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="http://www.google.com/schemas/sitemap-image/1.1" xmlns:video="http://www.google.com/schemas/sitemap-video/1.1">
<lastmod>2026-01-01</lastmod><url><loc>https://example.com/a</loc></url>
<loc>https://example.com/b</loc><url><lastmod>2026-01-02</lastmod></url>
<priority>0.5</priority><url><loc>https://example.com/c</loc></url>
</urlset>
