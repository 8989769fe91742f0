<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.org/</loc></url>
  <url><loc>https://example.org/tea/</loc></url>
  <url><loc>https://example.org/cups/</loc></url>
</urlset>
