<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:img="http://www.google.com/schemas/sitemap-image/1.1">
<url><loc>https://example.com/a</loc><link rel="alternate" hreflang="en" href="https://example.com/a"/></url>
<url><loc>https://example.com/b</loc><image><loc>https://example.com/b.jpg</loc></image></url>
<url><loc>https://example.com/c</loc><image>https://example.com/c.jpg</image></url>
</urlset>
