<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="http://www.google.com/schemas/sitemap-image/1.1">
  <url><loc>http://localhost:4000/</loc></url>
  <url><loc>http://localhost:4000/tea/</loc><image:image><image:loc>http://localhost:4000/tea.svg</image:loc></image:image></url>
  <url><loc>http://localhost:4000/cups/</loc></url>
</urlset>
