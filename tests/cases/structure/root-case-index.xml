<?xml version="1.0" encoding="UTF-8"?>
<sitemapIndex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/a.xml</loc></sitemap>
</sitemapIndex>
