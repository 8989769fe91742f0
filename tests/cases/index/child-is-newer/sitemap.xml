<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <sitemap><loc>https://example.com/pages.xml</loc><lastmod>2026-01-05</lastmod></sitemap>
</sitemapindex>
