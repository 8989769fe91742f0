<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.com/docs</loc></url>
<url><loc>https://example.com/docs/tea</loc></url>
</urlset>
