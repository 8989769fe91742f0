<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.com/</loc></url>
  <url><loc>https://example.com/offer/</loc></url>
  <url><loc>https://example.com/api/prices</loc></url>
  <url><loc>https://example.com/app/basket</loc></url>
</urlset>
