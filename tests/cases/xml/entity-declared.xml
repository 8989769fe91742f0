<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE urlset [<!ENTITY site "https://example.com">]>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>&site;/a</loc></url>
</urlset>
