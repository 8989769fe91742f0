"""Reports the one mistake that the site's other files prove nearly all addresses to have."""

from collections.abc import Iterator

from sitemapcore.findings import ERROR, TOP, WARNING, WHOLE, Faults, Rule, Severity, rule, suggest
from sitemapcore.rules.pages.overlaps import Objection, superseding
from sitemapcore.rules.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.sitemap.indexes import SITEMAP_MISSING
from sitemapcore.rules.sitemap.origins import OTHER_ORIGIN
from sitemapcore.rules.structure.vocabularies import MENTIONED_ADDRESSES
from sitemapcore.rules.values.url_gates import NOT_ABSOLUTE, SCHEME, SLIP
from sitemapcore.rules.values.url_hosts import NON_PUBLIC_HOST
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.site.answers import Missing
from sitemapcore.site.rewrites import Mistake, Rewrite
from sitemapcore.values.host_kinds import is_public, is_reachable
from sitemapcore.values.urls import origin_of

WRONG_START = rule("page-address-wrong", ERROR, told="counted", advice="path")
_BY_MISTAKE: dict[Mistake, Rule] = {
    "start": WRONG_START,
    "origin": OTHER_ORIGIN.variant("site", told="counted"),
    "extra": WRONG_START.variant("extra", told="counted", advice="extra"),
    "lacking": WRONG_START.variant("lacking", told="counted"),
    "slash": WRONG_START.variant("slash", told="counted"),
    "ending": WRONG_START.variant("ending", told="counted", advice=None),
}
# For the images and alternates of an entry, which are mended with its address.
_MENTIONED = {cause.id: cause.variant("mentioned") for cause in (WRONG_START, OTHER_ORIGIN)}
RECORDED_ELSEWHERE = OTHER_ORIGIN.variant("recorded")
BEHIND_PROXY = OTHER_ORIGIN.variant("proxy")
ON_DISK = WRONG_START.variant("disk", advice=None)
FIRST_ORIGIN = NON_PUBLIC_HOST.variant("generator", told="once")
NOT_BUILT = SITEMAP_MISSING.variant("source")
# A path on a disk is looked up under at most this many of its last folders.
_DEEPEST = 8


@entry_rule
def _one_mistake(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if (rewrite := setting.rewrite) is None or setting.publication is None:
        return
    mistake, folder = rewrite.mistake
    location = setting.publication.location
    site = location.site
    severity: Severity = ERROR if location.is_sure else WARNING
    source = location.origin_source if mistake in ("origin", "start") else location.path_source
    params = {"folder": folder, "base": site.base, **rewrite._asdict()}
    if mistake != "ending" and source != "listed":
        params["evidence"] = source
    is_recorded = location.origin_source == "recording"
    cause = recorded_cause(rewrite) if is_recorded else _BY_MISTAKE[mistake]
    is_online = is_reachable(origin_of(site.base))
    for values, broken in (
        (entries.addresses, cause.graded(severity)),
        (entries.values(*MENTIONED_ADDRESSES), _MENTIONED[cause.id].graded(severity)),
    ):
        for number, address in zip(values.numbers, values.meanings, strict=True):
            if right := setting.rewritten(address):
                # Without pages to try it on, another site's address is only a guess.
                is_guess = not (location.is_sure or is_recorded or site.file_at(right))
                is_cure = is_online and not (is_guess or isinstance(site.answer(right), Missing))
                yield number, broken.at(WHOLE, suggest(WHOLE, right) if is_cure else None, **params)


def recorded_cause(rewrite: Rewrite) -> Rule:
    """The rule for addresses that a server writes with another origin than it was asked at."""
    is_scheme_lost = rewrite.old_start.replace("http://", "https://", 1) == rewrite.new_start
    return BEHIND_PROXY if is_scheme_lost else RECORDED_ELSEWHERE


@superseding(NON_PUBLIC_HOST)
def _has_public_origin(objection: Objection, entries: Entries, setting: Setting) -> bool:
    """Whether `_one_mistake` already names the public origin that should replace a local one."""
    if not setting.rewrite:
        return False
    return is_public(origin_of(setting.rewrite.new_start)) and not is_public(setting.usual_origin)


@entry_rule
def _children_on_disk(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    """Reports each sitemap that an index lists by its path on a disk."""
    for number, right in _addresses_of_paths(entries, setting).items():
        yield number, ON_DISK.at(WHOLE, suggest(WHOLE, right))


@superseding(SLIP, NOT_ABSOLUTE, SCHEME)
def _are_all_mended(objection: Objection, entries: Entries, setting: Setting) -> bool:
    """Whether the rules here know the right address for all the disk paths in an index."""
    if not setting.is_index:
        return False
    listed = zip(entries.addresses.numbers, entries.addresses.meanings, strict=True)
    rewritten = {number for number, address in listed if setting.rewritten(address)}
    return rewritten.union(_addresses_of_paths(entries, setting)).issuperset(objection.numbers)


def _addresses_of_paths(entries: Entries, setting: Setting) -> dict[int, str]:
    """The address of each sitemap that an index lists by a disk path, by the value's number."""
    site, listed = setting.site, entries.addresses
    if not (setting.is_index and site and is_reachable(origin_of(site.base))):
        return {}
    addresses = {}
    for number, text, address in zip(listed.numbers, listed.texts, listed.meanings, strict=True):
        if address:
            continue
        parts = text.replace("\\", "/").lstrip("./").split("/")
        # At least one folder is taken off. Otherwise it is a relative address, for another rule.
        names = ("/".join(parts[at:]) for at in range(max(len(parts) - _DEEPEST, 1), len(parts)))
        if name := next((name for name in names if site.root + name in site.build), None):
            addresses[number] = site.address_of(site.root + name)
    return addresses


@entry_rule
def _first_origin(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    """Reports addresses that still have the sample origin which the generator starts with.

    Where other files tell the right origin, `_one_mistake` reports them instead.
    """
    generator, publication = setting.generator, setting.publication
    if not (generator and generator.first_origin and publication) or setting.is_index:
        return
    if publication.rewrite or publication.location.origin_source in ("url", "cname", "recording"):
        return
    first_host = generator.first_origin.partition("://")[2]
    starts = (f"https://{first_host}/", f"http://{first_host}/")
    for number, address in zip(entries.addresses.numbers, entries.addresses.meanings, strict=True):
        if address.startswith(starts):
            yield number, FIRST_ORIGIN.at(WHOLE, origin=origin_of(address), maker=generator.name)


@file_rule
def _not_built(file: File, setting: Setting) -> Faults:
    """Reports a sitemap that lies among the sources and not in the built site.

    If robots.txt names the sitemap, its line gets the finding instead.
    """
    site, publication = setting.site, setting.publication
    if not (site and publication and publication.is_source):
        return
    if publication.is_top and not publication.is_named:
        yield NOT_BUILT.at(TOP, built=site.root)
