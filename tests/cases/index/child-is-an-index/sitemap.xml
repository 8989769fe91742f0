<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <sitemap><loc>https://example.com/shop.xml</loc></sitemap>
</sitemapindex>
