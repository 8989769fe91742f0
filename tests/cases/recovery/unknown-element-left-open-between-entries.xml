<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.com/a</loc></url>
<section>
<url><loc>https://example.com/b</loc></url>
<note/>
<url><loc>https://example.com/c</loc></url>
</urlset>
