<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><lastmod>2026-01-01</lastmod><loc>https://example.com/a.xml</loc></sitemap>
</sitemapindex>
