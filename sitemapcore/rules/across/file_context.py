"""What the rules for one value are told about the other values of its file.

The engine reads the file again whenever the answer changes. So the answer must not depend on
what those rules make of it, or reading would never end.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice

from sitemapcore.patterns import pattern
from sitemapcore.rules.across.hosts import only_origin, origins
from sitemapcore.rules.fields.date_fields import DATE_FIELDS
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.structure.vocabularies import DATES, EXTENSIONS
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.columns import as_column
from sitemapcore.syntax.dates import Order, read_date
from sitemapcore.syntax.iso_codes import is_locale

_DOUBLED_FOLDER = pattern(r"\0https?://[^/\0]++(/[^/\0]++)\1(?=[/\0])")
_SITEMAP_NAME = pattern(r"(/[\w-]{0,20}sitemap[\w-]{0,20}\.xml)(?=\0)")
_YEAR_LAST = pattern(r"\0([0-9][0-9]?[-/.][^\0]*+)")
_FEWEST = 3
_NEARLY_ALL = 0.9

_EXTENSION_PARTS = [part for extension in EXTENSIONS.values() for part in extension.top.walk()]
_DATE_PARTS = [*DATES, *(part for part in _EXTENSION_PARTS if part.field in DATE_FIELDS)]


def file_context(context: Context, parts: Sequence[Entries]) -> Context:
    counts = [part.cached(origins) for part in parts]
    total = sum([sum(by_origin.values()) for by_origin in counts])
    name = _in_nearly_all(_SITEMAP_NAME, parts, total)
    is_appended = name and any(part.cached(_has_page_before, name) for part in parts)
    orders = set[Order]().union(*[part.cached(_date_orders) for part in parts])
    return context._replace(
        home=only_origin(counts),
        doubled=_in_nearly_all(_DOUBLED_FOLDER, parts, total),
        appended=name if is_appended else "",
        date_order=orders.pop() if len(orders) == 1 else None,
    )


def _in_nearly_all(sought: re.Pattern[str], parts: Sequence[Entries], total: int) -> str:
    """The text that the pattern captures in nearly all of the addresses, or ""."""
    # If nearly all have it, so has one of the first few. That spares a valid file the count.
    firsts = chain.from_iterable(part.cached(_first_addresses) for part in parts)
    match = sought.search(as_column(islice(firsts, _FEWEST)))
    times = sum(part.cached(_captures, sought)[match[1]] for part in parts) if match else 0
    return match[1] if match and times >= max(_FEWEST, total * _NEARLY_ALL) else ""


def _first_addresses(entries: Entries) -> list[str]:
    return entries.addresses.meanings[:_FEWEST]


def _captures(entries: Entries, sought: re.Pattern[str]) -> Counter[str]:
    return Counter(sought.findall(entries.addresses.joined))


def _has_page_before(entries: Entries, name: str) -> bool:
    """A host or a language may have a sitemap of its own. Any other path is taken for a page."""
    addresses = (address for address in entries.addresses.meanings if address.endswith(name))
    folders = (folder for address in addresses for folder in address.split("/")[3:-1])
    return not all(is_locale(folder.lower()) for folder in folders)


def _date_orders(entries: Entries) -> set[Order]:
    """The orders of those dates that can be read in only one way."""
    columns = filter(None, map(entries.values, _DATE_PARTS))
    # Such a date has an error, and so no meaning. A column without one needs no closer look.
    faulty = (dates.joined_texts for dates in columns if dates.joined != dates.joined_texts)
    texts = set(_YEAR_LAST.findall("".join(faulty)))
    all_readings = (read_date(text).readings for text in texts)
    return {order for readings in all_readings if len(readings) == 1 for order in readings}
