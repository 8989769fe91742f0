<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/parts/1</loc></sitemap>
<sitemap><loc>https://example.com/parts/2</loc></sitemap>
<sitemap><loc>https://example.com/list.php</loc></sitemap>
<sitemap><loc>https://example.com/posts</loc></sitemap>
</sitemapindex>
