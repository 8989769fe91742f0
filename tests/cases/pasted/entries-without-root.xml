<url><loc>https://example.com/a</loc></url>
<url><loc>https://example.com/b</loc></url>
