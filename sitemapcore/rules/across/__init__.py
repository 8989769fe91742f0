"""Rules that look at more than one value. All read the view in `rules/view.py`."""

from sitemapcore.rules.across import (
    alternates,
    blocked,
    built_pages,
    duplicates,
    hosts,
    hreflang,
    index_children,
    index_pages,
    lastmods,
    page_states,
    served_sitemap,
    videos,
    whole_file,
    wrong_addresses,
)

# Importing a module registers its rules.
__all__ = [
    "alternates",
    "blocked",
    "built_pages",
    "duplicates",
    "hosts",
    "hreflang",
    "index_children",
    "index_pages",
    "lastmods",
    "page_states",
    "served_sitemap",
    "videos",
    "whole_file",
    "wrong_addresses",
]
