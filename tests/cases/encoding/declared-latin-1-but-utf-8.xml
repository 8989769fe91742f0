<?xml version="1.0" encoding="windows-1252"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<!-- æøå -->
<url><loc>https://example.com/p4</loc></url>
</urlset>
