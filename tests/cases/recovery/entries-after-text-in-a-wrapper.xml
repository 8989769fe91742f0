<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<pages>text
<url><loc>https://example.com/a</loc>
<url><loc>https://example.com/b</loc></url>
</pages>
</urlset>
