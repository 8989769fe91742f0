"""Where a rule about one address and the model of its site would both tell the same cause."""

from collections.abc import Iterable, Iterator, Sequence

from sitemapcore.findings import WARNING, Fault, Rule
from sitemapcore.rules.across.registry import Setting
from sitemapcore.rules.across.wrong_addresses import addresses_of_paths
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.syntax.host_kinds import is_public
from sitemapcore.syntax.urls import origin_of

# These guess from its look that an address is wrong. A file that answers it proves them wrong.
_GUESSES = ("loc-generator-slip.twice", "loc-generator-slip.second-address")
# These object to a path on a disk, but cannot tell the address that it stands for.
_ABOUT_PATHS = ("loc-generator-slip", "loc-not-absolute", "loc-scheme")
# These say why an address should not be listed as it is, which its page's answer only confirms.
_REASONS = ("loc-generator-slip", "loc-double-escaped", "loc-error-page", "urlset-lists-sitemaps")
_CONFIRMATIONS = ("page-missing", "page-noindex")


def is_explained(rule: Rule, numbers: Sequence[int], entries: Entries, setting: Setting) -> bool:
    """Whether the site explains or refutes a rule's faults in the values with those numbers."""
    rewrite, site = setting.rewrite, setting.site
    if rule.id == "loc-non-public-host" and rewrite:
        return is_public(origin_of(rewrite.new_start)) and not is_public(setting.usual_origin)
    if rule.message == "loc-non-public-host" and setting.crawl and not setting.is_index:
        return not setting.crawl.is_online
    if setting.is_index and rule.id in _ABOUT_PATHS and _are_all_mended(numbers, entries, setting):
        return True
    if not (site and rule.message in _GUESSES):
        return False
    # A folder that only the addresses themselves speak of may be the very slip.
    is_guessed = setting.publication and setting.publication.location.path_source == "listed"
    if is_guessed and site.base != f"{origin_of(site.base)}/":
        return False
    listed = dict(zip(entries.addresses.numbers, entries.addresses.meanings, strict=True))
    addresses = [listed[number] for number in numbers if number in listed]
    return bool(addresses) and all(site.file_at(a) or setting.rewritten(a) for a in addresses)


def _are_all_mended(numbers: Sequence[int], entries: Entries, setting: Setting) -> bool:
    """Whether an index is told the right address for each of the values with those numbers."""
    listed = zip(entries.addresses.numbers, entries.addresses.meanings, strict=True)
    rewritten = {number for number, address in listed if setting.rewritten(address)}
    return rewritten.union(addresses_of_paths(entries, setting)).issuperset(numbers)


def without_repeats(
    faults: Iterable[ValueFault], told: Iterable[tuple[Rule, Sequence[int]]]
) -> Iterator[ValueFault]:
    """`told` has each rule that the values break by themselves, with their numbers."""
    known = {number for rule, numbers in told if rule.id in _REASONS for number in numbers}
    for number, fault in faults:
        is_confirmation = fault.rule.id in _CONFIRMATIONS and fault.rule.severity == WARNING
        if not (number in known and is_confirmation):
            yield number, fault


def without_echoes(faults: list[Fault], file: File) -> list[Fault]:
    """A sitemap that the host does not serve is empty for that reason alone."""
    not_served = [fault for fault in faults if fault.rule.id == "sitemap-not-served"]
    return not_served if not_served and not file.length else faults
