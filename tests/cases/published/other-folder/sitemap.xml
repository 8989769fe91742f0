<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.com/old/</loc></url>
  <url><loc>https://example.com/old/tea/</loc></url>
  <url><loc>https://example.com/old/cups/</loc></url>
</urlset>
