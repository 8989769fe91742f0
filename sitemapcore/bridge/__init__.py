"""The door for the page's worker. `protocol.py` has the data that crosses it."""

from sitemapcore.bridge.session import Session

__all__ = ["Session"]
