<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>/a.xml</loc></sitemap>
<sitemap><loc>https://example.com/b.xml</loc><lastmod>2026-02-30</lastmod></sitemap>
<sitemap><loc>https://example.com/b.xml</loc></sitemap>
<sitemap/>
<sitemap><loc>https://example.com/c.xml?a=1&b=2</loc></sitemap>
</sitemapindex>
