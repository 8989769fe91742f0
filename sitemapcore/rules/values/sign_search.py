"""Finds, by their signs, the values of a column on which each check of a field must run."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from operator import not_

from sitemapcore.patterns import pattern
from sitemapcore.rules.values.field import Check, Context, Declared
from sitemapcore.rules.values.signs import Filter, Holds, OddOrigin, Texts
from sitemapcore.values.columns import as_column, from_column, numbers_with
from sitemapcore.values.url_columns import UrlColumn
from sitemapcore.values.urls import Url

# Texts, with the places among the field's checks of those that must run on them.
Suspects = Iterator[tuple[Iterable[str], Iterable[int]]]


class _LeadSearch:
    """One search for all the signs that start with the same character."""

    def __init__(self, lead: str, followers: dict[int, list[str]]) -> None:
        def sought(patterns: Iterable[str]) -> re.Pattern[str]:
            return pattern(f"{re.escape(lead)}(?:{'|'.join(patterns)})")

        self._any = sought(one for texts in followers.values() for one in texts)
        self._each = {place: sought(texts) for place, texts in followers.items()}

    def suspects(self, column: str, texts: list[str]) -> Suspects:
        numbers = list(numbers_with(self._any, column))
        if not numbers:
            return
        found = list(map(texts.__getitem__, numbers))
        if len(self._each) == 1:
            yield found, self._each
            return
        seen = from_column(column)
        alone = [f"\0{seen[number]}\0" for number in numbers]
        for place, sought in self._each.items():
            yield compress(found, map(sought.search, alone)), (place,)


class SignSearch:
    """The signs of one field's checks, merged into as few searches as possible."""

    def __init__(self, checks: tuple[Declared, ...]) -> None:
        self.checks = checks
        self.unsigned = [place for place, check in enumerate(checks) if not check.signs]
        self.has_unsigned = bool(self.unsigned)
        self._filters: dict[Filter, list[int]] = defaultdict(list)
        self._by_origin: dict[int, re.Pattern[str] | None] = {}
        # The checks whose signs can be read only on a regular address.
        self._by_parts: set[int] = set()
        merged: dict[tuple[bool, str, str], dict[int, list[str]]] = defaultdict(dict)
        for place, check in enumerate(checks):
            for sign in check.signs:
                if isinstance(sign, OddOrigin):
                    self._by_origin[place] = sign.sought
                    self._by_parts.add(place)
                elif isinstance(sign, Holds):
                    if sign.in_path:
                        self._by_parts.add(place)
                    for lead in sign.characters:
                        key = sign.in_path, sign.needs or lead, lead
                        merged[key].setdefault(place, []).extend(sign.followers)
                else:
                    self._filters[sign].append(place)
        self._searches: dict[bool, list[tuple[str, _LeadSearch]]] = {False: [], True: []}
        for (in_path, needs, lead), followers in merged.items():
            self._searches[in_path].append((needs, _LeadSearch(lead, followers)))

    def suspects(self, values: Texts, context: Context) -> list[tuple[Declared, set[str]]]:
        """The checks that must run, in their order, each with its texts."""
        found: dict[int, set[str]] = {}
        for texts, places in self._suspects(values, context):
            if distinct := set(texts):
                for place in places:
                    found[place] = found[place] | distinct if place in found else distinct
        return [(self.checks[place], found[place]) for place in sorted(found)]

    def _suspects(self, values: Texts, context: Context) -> Suspects:
        if self.unsigned:
            yield values.texts, self.unsigned
        for shown_by, places in self._filters.items():
            if texts := shown_by(values, context.now):
                yield texts, places
        for needs, search in self._searches[False]:
            if needs in values.column:
                yield from search.suspects(values.column, values.texts)
        if values.urls:
            yield from self._suspect_urls(values.urls, values.texts, context)
        elif self._by_parts:
            yield values.texts, self._by_parts

    def _suspect_urls(self, urls: UrlColumn, texts: list[str], context: Context) -> Suspects:
        present = urls.alphabet if urls.paths.isascii() else urls.paths
        for needs, search in self._searches[True]:
            if needs in present:
                yield from search.suspects(urls.paths, texts)
        if "" in urls.odd_origins:
            yield compress(texts, map(not_, urls.origins)), self._by_parts
        distinct = list(urls.distinct_origins)
        column = as_column(distinct)
        for place, sought in self._by_origin.items():
            numbers = numbers_with(sought, column) if sought else ()
            shown = urls.odd_origins.union(map(distinct.__getitem__, numbers))
            check = self.checks[place].check
            faulty = {origin for origin in shown if origin and _objects(check, origin, context)}
            if faulty:
                yield compress(texts, map(faulty.__contains__, urls.origins)), (place,)


@lru_cache(maxsize=4096)
def _objects(check: Check[Url], origin: str, context: Context) -> bool:
    return any(check(Url(origin), context))


search_for = lru_cache(maxsize=256)(SignSearch)
