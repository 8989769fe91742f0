<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/a.xml</loc></sitemap>
<url><loc>https://example.com/b.xml</loc></url>
<sitemap><loc>https://example.com/c.xml</loc><changefreq>Daily</changefreq><priority>2</priority></sitemap>
</sitemapindex>
