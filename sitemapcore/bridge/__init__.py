"""The door for the page's worker. `web/src/protocol.ts` describes the data that crosses it."""

from sitemapcore.bridge.session import Session

__all__ = ["Session"]
