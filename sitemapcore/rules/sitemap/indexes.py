"""The sitemaps that an index lists, beside the files that are at hand."""

import re
from collections.abc import Iterator

from sitemapcore.findings import ERROR, INFO, WARNING, WHOLE, Rule, rule
from sitemapcore.patterns import pattern
from sitemapcore.rules.registry import Setting, entry_rule
from sitemapcore.rules.view import Entries, ValueFault

NESTED = rule("index-nested", ERROR)
LISTS_ITSELF = NESTED.variant("itself")
NAMED_LIKE_INDEX = NESTED.variant("name", WARNING)
NOT_SUPPLIED = rule("index-child-unchecked", INFO)
AMBIGUOUS = NOT_SUPPLIED.variant("ambiguous")
SITEMAP_MISSING = rule("sitemap-missing", WARNING)

_INDEX_NAME = pattern(r"sitemaps?[-_]?index\.xml(?:\.gz)?$", re.IGNORECASE)
_CHILD_RULES = {"index": NESTED, "absent": NOT_SUPPLIED, "ambiguous": AMBIGUOUS}


@entry_rule
def _children(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if not setting.is_index:
        return
    pages = entries.addresses
    is_named = "index" in pages.joined.lower() or f"\0{setting.url}\0" in pages.joined
    for at, page in enumerate(pages.meanings if setting.children or is_named else ()):
        if page and (broken := _child_rule(page, setting)):
            yield pages.numbers[at], broken.at(WHOLE)


def _child_rule(page: str, setting: Setting) -> Rule | None:
    if page == setting.url:
        return LISTS_ITSELF
    status = setting.children[page].status if page in setting.children else ""
    if _is_missing(page, status, setting):
        return SITEMAP_MISSING
    if status not in ("sitemap", "index") and _INDEX_NAME.search(page):
        return NAMED_LIKE_INDEX
    return _CHILD_RULES.get(status)


def _is_missing(child: str, status: str, setting: Setting) -> bool:
    """A sitemap with a query, or with the name of a script, is written by a server."""
    if not setting.site or "?" in child or not child.endswith((".xml", ".gz", ".txt")):
        return False
    right = setting.rewritten(child) or child
    # A host may add or take away gzip, so a file that is packed otherwise still counts.
    names = right, right.removesuffix(".gz"), f"{right}.gz"
    return all(map(setting.site.has_no_file, names if status == "sitemap" else names[:1]))
