"""Rules that compare the values of an entry, of a file, or of an index and its sitemaps."""

from sitemapcore.rules.sitemap import (
    alternates,
    duplicates,
    hreflang,
    indexes,
    lastmods,
    origins,
    videos,
    whole_file,
)

# Importing a module registers its rules.
__all__ = [
    "alternates",
    "duplicates",
    "hreflang",
    "indexes",
    "lastmods",
    "origins",
    "videos",
    "whole_file",
]
