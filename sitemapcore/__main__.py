from sitemapcore.cli import run

run()
