<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/sitemap_index.xml</loc></sitemap>
<sitemap><loc>https://example.com/sitemap-index.xml.gz</loc></sitemap>
<sitemap><loc>https://example.com/sitemap-indexes-of-books.xml</loc></sitemap>
</sitemapindex>
