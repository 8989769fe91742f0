- id: sitemapcore
  name: check sitemaps
  entry: python -P -m sitemapcore.cli.hook
  language: python
  files: (?i)sitemap[^/]*\.xml(\.gz)?$
  args: [--strict]
  # Without this, pre-commit hides what a hook that passes has found or has left out.
  verbose: true
  # Rules that compare files need them in one call.
  require_serial: true
