<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.com/</loc></url>
  <url><loc>https://example.com/tea/</loc></url>
  <url><loc>https://example.com/sale/</loc></url>
</urlset>
