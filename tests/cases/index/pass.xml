<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/a.xml</loc></sitemap>
<sitemap><loc>https://example.com/b.xml.gz</loc></sitemap>
<sitemap><loc>https://example.com/c.txt</loc></sitemap>
<sitemap><loc>https://example.com/feed</loc></sitemap>
<sitemap><loc>https://example.com/sitemap.php?page=2</loc></sitemap>
<sitemap><loc>https://example.com/d.rss</loc><lastmod>2026-01-01</lastmod></sitemap>
<sitemap><loc>https://example.com/index.php?sitemap=1</loc></sitemap>
<sitemap><loc>https://example.com/?sitemap=2</loc></sitemap>
</sitemapindex>
