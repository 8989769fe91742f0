"""A refusal as the page gets it."""

from sitemapcore.bridge import protocol
from sitemapcore.refusal import Refusal
from sitemapcore.wording.catalogue import Catalogue


def refused(refusal: Refusal, words: Catalogue) -> protocol.Refused:
    return {"refused": words.say(refusal.key, refusal.params)}
