"""Rules that compare the values of an entry, of a file, or of an index and its sitemaps."""

# Importing a module registers its rules.
from sitemapcore.rules.sitemap import (  # noqa: F401
    alternates,
    duplicates,
    hreflang,
    indexes,
    lastmods,
    origins,
    videos,
    whole_file,
)
