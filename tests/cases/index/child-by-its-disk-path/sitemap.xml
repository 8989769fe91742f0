<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <sitemap><loc>/home/build/site/public/pages.xml</loc></sitemap>
</sitemapindex>
