<?xml version='1.0' encoding='utf-8' standalone='yes' ?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.com/p3</loc></url>
</urlset>
