"""The interface for the page's worker. `protocol.py` describes the data that crosses it."""

from sitemapcore.bridge.session import Session

__all__ = ["Session"]
