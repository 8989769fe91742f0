<?xml version="1.0" encoding="UTF-8"?>
<sm:urlset xmlns:sm="http://www.sitemaps.org/schemas/sitemap/0.9">
<sm:url><sm:loc>https://example.com/a</sm:loc></sm:url>
<sm:url><sm:loc>https://example.com/b</sm:loc>
<sm:url><sm:loc>https://example.com/c</sm:loc><sm:priority>2</sm:priority></sm:url>
</sm:urlset>
