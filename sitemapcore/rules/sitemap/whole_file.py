"""Rules about the file as a whole, and those that report once what occurs all over it."""

import re
from bisect import bisect_right
from itertools import product

from sitemapcore.findings import (
    ERROR,
    INFO,
    RULES,
    TOP,
    WARNING,
    Edit,
    Faults,
    Fix,
    rule,
    safe,
    suggest,
)
from sitemapcore.limits import MAX_BYTES, MAX_ENTRIES, MAX_NEWS
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.reading.faults import ROOT_UNKNOWN, TOO_LARGE, UNCLOSED
from sitemapcore.reading.namespaces import CONVENTIONAL_URIS, SITEMAP_URI
from sitemapcore.rules.registry import Setting, file_rule
from sitemapcore.rules.structure.declarations import wrong_declaration
from sitemapcore.rules.structure.schema import Topic
from sitemapcore.rules.structure.vocabularies import ORDER
from sitemapcore.rules.view import File

OTHER_ENCODING = rule("encoding-declared", ERROR)
HARMLESS_ENCODING = OTHER_ENCODING.variant("ascii", WARNING)
UNBOUND_PREFIX = rule("xml-unbound-prefix", ERROR)
UNBOUND_KNOWN_PREFIX = UNBOUND_PREFIX.variant("known")
ROOT_MISSPELT = ROOT_UNKNOWN.variant("misspelt")
NO_ENTRIES = rule("no-entries", ERROR, advice="empty")
NO_NEWS = NO_ENTRIES.variant("news", WARNING)
FOREIGN = rule("extension-unknown", INFO)
TOO_MANY_URLS = rule("too-many-urls", ERROR)
TOO_MANY_SITEMAPS = rule("too-many-sitemaps", ERROR)
TOO_MANY_NEWS = rule("news-too-many", ERROR)
AFTER_ENTRIES = ORDER.variant("root")

_LIKE_ASCII = pattern(
    r"(?:us-)?ascii|utf8|iso[-_]?8859|latin|(?:windows-?|cp)125|koi8|euc|gb|big5|shift",
    re.IGNORECASE,
)
_BAIDU_MOBILE_URI = "http://www.baidu.com/schemas/sitemap-mobile/1/"
# No fix is offered for more elements than this, since it is rebuilt at every keystroke. So many
# are better mended in the program that writes the sitemap.
_MOST_REMOVALS = 1_000


@file_rule
def _encoding(file: File, setting: Setting) -> Faults:
    for name, mark in file.marked(Topic.ENCODING).items():
        if name.lower() != "utf-8" and not file.undecodable:
            harmless = file.size == file.length and _LIKE_ASCII.match(name)
            broken = HARMLESS_ENCODING if harmless else OTHER_ENCODING
            yield broken.at(mark.first, safe(mark.first, "UTF-8"))


@file_rule
def _root_name(file: File, setting: Setting) -> Faults:
    for name, mark in file.marked(Topic.ROOT).items():
        prefix, colon, local = name.rpartition(":")
        if local != file.format.root:
            meant = prefix + colon + file.format.root
            tags = {tag.first for tag in (mark, *file.marked(Topic.ROOT_END).values())}
            edits = tuple(Edit(*tag, meant) for tag in sorted(tags))
            differs_in_case = local.lower() == file.format.root
            yield ROOT_MISSPELT.at(mark.first, Fix(differs_in_case, edits), meant=meant)


@file_rule
def _prefixes(file: File, setting: Setting) -> Faults:
    for name, root in file.marked(Topic.ROOT).items():
        known = {**CONVENTIONAL_URIS, name.rpartition(":")[0]: SITEMAP_URI}
        if file.marked(Topic.BAIDU_MOBILE):
            known["mobile"] = _BAIDU_MOBILE_URI
        for prefix, mark in file.marked(Topic.UNBOUND_PREFIX).items():
            if prefix not in known:
                yield UNBOUND_PREFIX.at(mark.first, prefix=prefix)
                continue
            declaration = f'xmlns:{prefix}="{known[prefix]}"'
            # Google and Baidu both use the prefix "mobile".
            mend = suggest if prefix == "mobile" else safe
            fix = mend((root.first[1], root.first[1]), f" {declaration}")
            yield UNBOUND_KNOWN_PREFIX.at(mark.first, fix, prefix=prefix, declaration=declaration)


@file_rule
def _namespaces(file: File, setting: Setting) -> Faults:
    for key, mark in file.marked(Topic.DOUBTFUL_NAMESPACE).items():
        meant, _, uri = key.partition(" ")
        is_used = key in file.marked(Topic.USED_NAMESPACE)
        if fault := wrong_declaration(meant, uri, mark.first, is_used):
            yield fault


@file_rule
def _once(file: File, setting: Setting) -> Faults:
    for uri, mark in file.marked(Topic.FOREIGN_ELEMENT).items():
        yield FOREIGN.at(mark.first, uri=uri, count=mark.times)
    for id, mark in file.marked(Topic.RETIRED).items():
        removals = mark.extents() if mark.times <= _MOST_REMOVALS else ()
        edits = tuple(Edit(*extent, "") for extent in removals)
        yield RULES[id].at(mark.first, Fix(False, edits) if edits else None, count=mark.times)


@file_rule
def _late_elements(file: File, setting: Setting) -> Faults:
    for mark, root in product(
        file.marked(Topic.LATE_ELEMENT).values(), file.marked(Topic.ROOT).values()
    ):
        _, start = next(root.extents())
        late = list(mark.extents()) if mark.times <= _MOST_REMOVALS else []
        edits = [edit for span in late for edit in (Edit(start, start, span), Edit(*span, ""))]
        yield AFTER_ENTRIES.at(mark.first, Fix(True, tuple(edits)) if edits else None)


@file_rule
def _never_closed(file: File, setting: Setting) -> Faults:
    """Points at the start tag of an element whose end tag is missed only many entries later."""
    for name, mark in file.marked(Topic.NEVER_CLOSED).items():
        start_tags = list(file.marked(Topic.LEFT_OPEN)[name].extents())
        for place in mark.extents():
            tag = start_tags.pop(bisect_right(start_tags, place) - 1)
            yield UNCLOSED.at(tag, name=name, tags=f"</{name}>")


@file_rule
def _emptiness(file: File, setting: Setting) -> Faults:
    # A file that is cut off may have had entries.
    if not file.count and file.marked(Topic.ROOT_END):
        broken = NO_NEWS if file.marked(Topic.NEWS_NAMESPACE) else NO_ENTRIES
        for mark in file.marked(Topic.ROOT).values():
            yield broken.at(mark.first, entry=file.format.entry)


@file_rule
def _limits(file: File, setting: Setting) -> Faults:
    if file.count > MAX_ENTRIES:
        broken = TOO_MANY_SITEMAPS if file.format is INDEX else TOO_MANY_URLS
        yield broken.at(TOP, count=file.count, limit=MAX_ENTRIES)
    if file.size > MAX_BYTES:
        yield TOO_LARGE.at(TOP, size=file.size, limit=MAX_BYTES)
    for mark in file.marked(Topic.ARTICLE).values():
        if mark.times > MAX_NEWS:
            yield TOO_MANY_NEWS.at(TOP, count=mark.times, limit=MAX_NEWS)
