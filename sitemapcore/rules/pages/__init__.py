"""Rules about a site's pages. They are loaded only when more than one file is open."""

from sitemapcore.rules.pages import built_files, page_states, served_sitemap, wrong_addresses

# Importing a module registers its rules.
__all__ = ["built_files", "page_states", "served_sitemap", "wrong_addresses"]
