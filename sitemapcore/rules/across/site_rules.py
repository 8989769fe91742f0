"""Rules about a site's pages. They are loaded only when more than one file is open."""

from sitemapcore.rules.across import (
    blocked,
    built_pages,
    page_states,
    served_sitemap,
    wrong_addresses,
)

# Importing a module registers its rules.
__all__ = ["blocked", "built_pages", "page_states", "served_sitemap", "wrong_addresses"]
