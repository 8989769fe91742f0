"""Rules that look at more than one value. All read the view in `rules/view.py`."""

from sitemapcore.rules.across import (
    alternates,
    duplicates,
    hosts,
    hreflang,
    index_children,
    index_pages,
    lastmods,
    videos,
    whole_file,
)

# Importing a module registers its rules.
__all__ = [
    "alternates",
    "duplicates",
    "hosts",
    "hreflang",
    "index_children",
    "index_pages",
    "lastmods",
    "videos",
    "whole_file",
]
