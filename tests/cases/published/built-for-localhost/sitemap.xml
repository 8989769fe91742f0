<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>http://localhost:1313/</loc></url>
  <url><loc>http://localhost:1313/tea/</loc></url>
  <url><loc>http://localhost:1313/cups/</loc></url>
</urlset>
