<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE urlset [<!ENTITY % more SYSTEM "more.dtd"> %more;]>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.com/a</loc></url>
</urlset>
