<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.com/</loc></url>
  <url><loc>https://example.com/tea.md</loc></url>
  <url><loc>https://example.com/cups.md</loc></url>
</urlset>
