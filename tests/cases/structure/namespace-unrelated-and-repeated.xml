<urlset xmlns="urn:example">
<url xmlns="urn:example"><loc>https://example.com/a</loc></url>
</urlset>
