<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="http://www.google.com/schemas/sitemap-image/1.1">
  <url><loc>https://example.com/en/</loc></url>
  <url><loc>https://example.com/en/tea/</loc><image:image><image:loc>https://example.com/en/tea.svg</image:loc></image:image></url>
  <url><loc>https://example.com/en/cups/</loc></url>
</urlset>
