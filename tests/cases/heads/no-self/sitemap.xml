<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.com/en/</loc></url>
  <url><loc>https://example.com/da/</loc></url>
</urlset>
