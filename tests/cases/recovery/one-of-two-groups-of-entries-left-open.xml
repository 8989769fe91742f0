<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<group>
<url><loc>https://example.com/a</loc></url>
</group>
<url><loc>https://example.com/b</loc></url>
<group>
<url><loc>https://example.com/c</loc></url>
</urlset>
