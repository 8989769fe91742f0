<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="http://www.google.com/schemas/sitemap-image/1.1">
  <url><loc>https://example.com/</loc></url>
  <url><loc>https://example.com/tea/</loc></url>
  <url><loc>https://example.com/cups/</loc><image:image><image:loc>https://example.com/cups.jpg</image:loc></image:image></url>
  <url><loc>https://example.com/coffee/</loc></url>
  <url><loc>https://example.com/pots/</loc></url>
</urlset>
