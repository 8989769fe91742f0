"""Hides a finding where another one tells the same cause, or where the site disproves it.

Each rule declares its part: `supersedes`, `is_guess`, or `@superseding`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from sitemapcore.findings import WARNING, Fault, Rule
from sitemapcore.reading.faults import EMPTY
from sitemapcore.rules.registry import Setting
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.values.urls import origin_of


class Objection(NamedTuple):
    """A rule about single values, and the numbers of the values in one block that break it."""

    rule: Rule
    numbers: Sequence[int]

    def addresses(self, entries: Entries) -> list[str]:
        """Those of the values that are the addresses of entries, in canonical form."""
        listed = dict(zip(entries.addresses.numbers, entries.addresses.meanings, strict=True))
        return [listed[number] for number in self.numbers if number in listed]


Supersedes: TypeAlias = Callable[[Objection, Entries, Setting], bool]

# For the id of a rule about single values: the conditions under which its findings are hidden.
_CONDITIONS: dict[str, list[Supersedes]] = {}


def superseding(*rules: Rule) -> Callable[[Supersedes], Supersedes]:
    """Declares when a rule about the site takes the place of those rules about single values."""

    def register(condition: Supersedes) -> Supersedes:
        for rule in rules:
            _CONDITIONS.setdefault(rule.id, []).append(condition)
        return condition

    return register


def is_explained(rule: Rule, numbers: Sequence[int], entries: Entries, setting: Setting) -> bool:
    """Whether the site explains or refutes a rule's faults in the values with those numbers."""
    objection = Objection(rule, numbers)
    if any(holds(objection, entries, setting) for holds in _CONDITIONS.get(rule.id, ())):
        return True
    return rule.is_guess and _are_all_pages(objection, entries, setting)


def _are_all_pages(objection: Objection, entries: Entries, setting: Setting) -> bool:
    """Whether the site has a file for each of those addresses, which disproves a guess."""
    if not (site := setting.site):
        return False
    # If the site's folder is known only from the addresses, it may be the very mistake in them.
    is_guessed = setting.publication and setting.publication.location.path_source == "listed"
    if is_guessed and site.base != f"{origin_of(site.base)}/":
        return False
    addresses = objection.addresses(entries)
    return bool(addresses) and all(site.file_at(a) or setting.rewritten(a) for a in addresses)


def without_repeats(
    faults: Iterable[ValueFault], told: Iterable[tuple[Rule, Sequence[int]]]
) -> Iterator[ValueFault]:
    """Drops each warning that a fault of the value itself supersedes. An error always stays.

    `told` has each rule that the values break by themselves, with their numbers.
    """
    hidden = {(id, n) for rule, numbers in told for id in rule.supersedes for n in numbers}
    for number, fault in faults:
        if not (fault.rule.severity == WARNING and (fault.rule.id, number) in hidden):
            yield number, fault


def without_echoes(faults: list[Fault], file: File) -> list[Fault]:
    """A file's faults, but of an empty file only those that explain why it is empty, if any do."""
    explanations = [fault for fault in faults if EMPTY.id in fault.rule.supersedes]
    return explanations if explanations and not file.length else faults
