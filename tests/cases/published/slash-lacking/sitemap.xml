<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.com/shop/</loc></url>
  <url><loc>https://example.com/shoptea/</loc></url>
  <url><loc>https://example.com/shopcups/</loc></url>
</urlset>
