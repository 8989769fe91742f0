"""Where the listed addresses are: beside each other, and beside the file itself."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.findings import ERROR, INFO, WARNING, WHOLE, Fault, Rule, rule, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.across.stretch import Breaches, Stretch
from sitemapcore.syntax.urls import Url, folder_of, origin_of, site_of

MIXED_HOSTS = rule("mixed-hosts", WARNING)
MIXED_SCHEMES = rule("mixed-schemes", WARNING)
OTHER_ORIGIN = rule("scope-origin", ERROR)
OTHER_WWW = OTHER_ORIGIN.variant("www")
OTHER_FOLDER = rule("scope-path", ERROR)
OTHER_SITE = rule("index-other-site", ERROR)
CHILDREN_DISAGREE = OTHER_SITE.variant("mixed", WARNING)
OUTSIDE_FOLDER = rule("index-outside-folder", WARNING)
NESTED = rule("index-nested", ERROR)
LISTS_ITSELF = NESTED.variant("itself")
NAMED_LIKE_INDEX = NESTED.variant("name", WARNING)
NOT_SUPPLIED = rule("index-child-unchecked", INFO)
AMBIGUOUS = NOT_SUPPLIED.variant("ambiguous")

_MOVABLE = (MIXED_HOSTS.id, MIXED_SCHEMES.id)
_INDEX_NAME = pattern(r"sitemaps?[-_]?index\.xml(?:\.gz)?$", re.IGNORECASE)


Child: TypeAlias = Literal["sitemap", "index", "absent", "ambiguous"]
_CHILD_RULES = {"index": NESTED, "absent": NOT_SUPPLIED, "ambiguous": AMBIGUOUS}


class Setting(NamedTuple):
    """All that these rules depend on, besides the addresses."""

    is_index: bool
    # The file's own canonical address, or "".
    url: str
    cross_submitted: bool
    usual_origin: str
    # What became of each child of an index that was given with other files.
    children: Mapping[str, Child]


def usual_origin(stretches: Sequence[Stretch]) -> str:
    """The commoner scheme of the commonest site. A tie goes to the first site, and to https."""
    origins: Counter[str] = Counter()
    for stretch in stretches:
        for origin, count in stretch.origins.items():
            origins[origin] += count
    sites: Counter[str] = Counter()
    for origin, count in origins.items():
        sites[site_of(origin)] += count
    if not sites:
        return ""
    site = max(sites, key=sites.__getitem__)
    return max(f"https://{site}", f"http://{site}", key=origins.__getitem__)


class Hosts:
    def __init__(self) -> None:
        self._setting: Setting | None = None
        self._found: dict[Stretch, list[Breaches]] = {}

    def check(self, stretches: Sequence[Stretch], setting: Setting) -> Iterator[Breaches]:
        known = self._found if setting == self._setting else {}
        self._setting = setting
        self._found = {s: known[s] if s in known else _check(s, setting) for s in stretches}
        for found in self._found.values():
            yield from found


def _check(stretch: Stretch, setting: Setting) -> list[Breaches]:
    wrong_origins = {
        origin: broken for origin in stretch.origins if (broken := _origin_rule(origin, setting))
    }
    judges: list[Callable[[str], Rule | None]] = []
    if wrong_origins:
        judges.append(lambda page: wrong_origins.get(origin_of(page)))
    if setting.url and (folder := folder_of(setting.url)).count("/") > 3:
        home, broken = origin_of(folder) + "/", OUTSIDE_FOLDER if setting.is_index else OTHER_FOLDER
        outside = broken.graded(INFO) if setting.cross_submitted else broken
        judges.append(
            lambda page: outside if page.startswith(home) and not page.startswith(folder) else None
        )
    if setting.is_index:
        judges.append(partial(_child_rule, setting))
    values: dict[Rule, list[int]] = {}
    for judge in judges:
        for page, value in zip(stretch.pages, stretch.page_values, strict=True):
            if page and (found := judge(page)):
                values.setdefault(found, []).append(value)
    return [
        Breaches(stretch, found, at, partial(_describe, found, setting), found.id in _MOVABLE)
        for found, at in values.items()
    ]


def _origin_rule(origin: str, setting: Setting) -> Rule | None:
    site = site_of(origin)
    if setting.url:
        home = origin_of(setting.url)
        if origin == home:
            return None
        only_www = origin.replace("//www.", "//") == home.replace("//www.", "//")
        broken = OTHER_SITE if setting.is_index else OTHER_WWW if only_www else OTHER_ORIGIN
    elif site != site_of(setting.usual_origin):
        broken = CHILDREN_DISAGREE if setting.is_index else MIXED_HOSTS
    else:
        return None if origin == setting.usual_origin else MIXED_SCHEMES
    return broken.graded(INFO) if setting.cross_submitted else broken


def _child_rule(setting: Setting, page: str) -> Rule | None:
    if page == setting.url:
        return LISTS_ITSELF
    child = setting.children.get(page, "")
    if child not in ("sitemap", "index") and _INDEX_NAME.search(page):
        return NAMED_LIKE_INDEX
    return _CHILD_RULES.get(child)


def _describe(broken: Rule, setting: Setting, value: int, text: str) -> tuple[Fault, None]:
    url = Url(text)
    if broken.id in (NESTED.id, NOT_SUPPLIED.id, OTHER_FOLDER.id, OUTSIDE_FOLDER.id):
        return broken.at(WHOLE, folder=folder_of(setting.url)), None
    span = 0, max(url.span("port")[1], 0)
    expected = origin_of(setting.url) or setting.usual_origin
    fix = suggest(span, expected) if broken.id in _MOVABLE else None
    if not url.is_web:
        span, fix = WHOLE, None
    return broken.at(span, fix, expected=expected), None
