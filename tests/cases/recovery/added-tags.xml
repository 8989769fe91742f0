<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="http://www.google.com/schemas/sitemap-image/1.1" xmlns:video="http://www.google.com/schemas/sitemap-video/1.1">
<url><loc>https://example.com/a</loc><url><lastmod>2026-01-01</lastmod></url>
<url><loc><priority>https://example.com/b</loc></url>
<lastmod>
<url><loc>https://example.com/c</loc><image:image></url><image:loc>https://example.com/c.jpg</image:loc></image:image></url>
</urlset>
