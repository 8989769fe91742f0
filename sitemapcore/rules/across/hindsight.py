"""What the rules for one value are told about all the addresses of its file."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice

from sitemapcore.patterns import pattern
from sitemapcore.rules.across.hosts import only_origin, origins
from sitemapcore.rules.fields.field import Context
from sitemapcore.rules.view import Entries
from sitemapcore.syntax.columns import as_column

_DOUBLED = pattern(r"\0https?://[^/\0]++(/[^/\0]++)\1(?=[/\0])")
_FEWEST_DOUBLED = 3
_NEARLY_ALL = 0.9


def with_hindsight(context: Context, parts: Sequence[Entries]) -> Context:
    """It must not depend on what it tells the rules, or reading would never end."""
    counts = [part.gather(origins) for part in parts]
    total = sum([sum(own.values()) for own in counts])
    # If nearly all have a folder twice, so has one of the first few.
    firsts = chain.from_iterable(part.gather(_first_addresses) for part in parts)
    match = _DOUBLED.search(as_column(islice(firsts, _FEWEST_DOUBLED)))
    folder = match[1] if match else ""
    times = sum(part.gather(_count_doubled)[folder] for part in parts) if folder else 0
    is_general = times >= max(_FEWEST_DOUBLED, total * _NEARLY_ALL)
    return context._replace(home=only_origin(counts), doubled=folder if is_general else "")


def _first_addresses(entries: Entries) -> list[str]:
    return entries.addresses.meanings[:_FEWEST_DOUBLED]


def _count_doubled(entries: Entries) -> Counter[str]:
    return Counter(_DOUBLED.findall(entries.addresses.joined))
