"""Rules about one value. Each declares the kind of value that it checks, and its signs."""

# Importing these declares their checks.
from sitemapcore.rules.fields import url_gates, url_sense, url_syntax  # noqa: F401
