<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
  <url><loc>https://example.com/en/</loc><xhtml:link rel="alternate" hreflang="en" href="https://example.com/en/"/><xhtml:link rel="alternate" hreflang="da" href="https://example.com/da/"/></url>
  <url><loc>https://example.com/da/</loc><xhtml:link rel="alternate" hreflang="en" href="https://example.com/en/"/><xhtml:link rel="alternate" hreflang="da" href="https://example.com/da/"/></url>
  <url><loc>https://example.com/dansk/</loc></url>
</urlset>
