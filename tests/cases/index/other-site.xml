<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/maps/a.xml</loc></sitemap>
<sitemap><loc>https://example.com/maps/b/c.xml</loc></sitemap>
<sitemap><loc>https://example.org/maps/d.xml</loc></sitemap>
<sitemap><loc>https://example.com/e.xml</loc></sitemap>
<sitemap><loc>https://example.com/maps-old/f.xml</loc></sitemap>
</sitemapindex>
