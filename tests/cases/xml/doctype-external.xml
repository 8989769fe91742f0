<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE urlset SYSTEM "sitemap.dtd" [<!ELEMENT urlset ANY>]>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.com/p3</loc></url>
</urlset>
