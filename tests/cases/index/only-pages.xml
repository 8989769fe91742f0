<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>https://example.com/</loc></sitemap>
<sitemap><loc>https://example.com/about</loc></sitemap>
<sitemap><loc>https://example.com/blog/feedback</loc></sitemap>
<sitemap><loc>https://example.com/roadmap</loc></sitemap>
<sitemap><loc>https://example.com/product/12</loc></sitemap>
</sitemapindex>
