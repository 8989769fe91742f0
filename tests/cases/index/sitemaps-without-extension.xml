<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/sitemap/1</loc></sitemap>
<sitemap><loc>https://example.com/sitemap.php?p=2</loc></sitemap>
<sitemap><loc>https://example.com/feeds/posts</loc></sitemap>
<sitemap><loc>https://example.com/blog?format=xml</loc></sitemap>
</sitemapindex>
