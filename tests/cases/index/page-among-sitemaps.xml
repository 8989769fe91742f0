<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/pages.xml</loc></sitemap>
<sitemap><loc>https://example.com/</loc></sitemap>
<sitemap><loc>https://example.com/about.html</loc></sitemap>
<sitemap><loc>https://example.com/posts</loc></sitemap>
</sitemapindex>
