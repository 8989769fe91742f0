<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<x:group xmlns:x="urn:example">
<url><loc>https://example.com/a</loc></url>
<x:end/>
</x:group>
</urlset>
