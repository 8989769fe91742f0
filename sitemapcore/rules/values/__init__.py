"""Rules about one value. Each declares the kind of value that it checks, and its signs."""

# Importing a module declares its checks, which then run in this order.
from sitemapcore.rules.values import (  # noqa: F401
    hints,
    text_lines,
    url_gates,
    url_hosts,
    url_joins,
    url_pages,
    url_sense,
    url_syntax,
)
