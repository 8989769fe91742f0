- id: sitemapcore
  name: check sitemaps
  entry: sitemapcore check
  language: python
  files: (?i)sitemap[^/]*\.xml(\.gz)?$
  # Rules that compare files need them in one call.
  require_serial: true
