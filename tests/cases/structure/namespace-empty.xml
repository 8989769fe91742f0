<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="">
<url><loc>https://example.com/p3</loc><priority>2</priority></url>
</urlset>
