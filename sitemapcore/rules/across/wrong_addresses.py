"""Addresses that the other files prove wrong as a whole, by one mistake that they all have."""

from collections.abc import Iterator

from sitemapcore.findings import ERROR, WARNING, WHOLE, Rule, Severity, rule, suggest
from sitemapcore.hosting.answers import Missing
from sitemapcore.hosting.evidence import is_reachable
from sitemapcore.hosting.rewrites import Mistake
from sitemapcore.rules.across.hosts import OTHER_ORIGIN
from sitemapcore.rules.across.registry import Setting, entry_rule
from sitemapcore.rules.structure.vocabularies import MENTIONED_ADDRESSES
from sitemapcore.rules.view import Entries, ValueFault
from sitemapcore.syntax.urls import origin_of

WRONG_START = rule("page-address-wrong", ERROR, told="counted")
_BY_MISTAKE: dict[Mistake, Rule] = {
    "start": WRONG_START,
    "origin": OTHER_ORIGIN.variant("site", told="counted"),
    **{
        mistake: WRONG_START.variant(mistake, told="counted")
        for mistake in ("extra", "lacking", "slash", "ending")
    },
}
# For the images and alternates of an entry, which are mended with its address.
_MENTIONED = {cause.id: cause.variant("mentioned") for cause in (WRONG_START, OTHER_ORIGIN)}


@entry_rule
def _one_mistake(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if (rewrite := setting.rewrite) is None or setting.publication is None:
        return
    (mistake, folder), location = rewrite.mistake, setting.publication.location
    site = location.site
    severity: Severity = ERROR if location.is_sure else WARNING
    source = location.origin_source if mistake in ("origin", "start") else location.path_source
    params = {"folder": folder, "base": site.base, **rewrite._asdict()}
    if mistake != "ending" and source != "listed":
        params["evidence"] = source
    cause, is_online = _BY_MISTAKE[mistake], is_reachable(origin_of(site.base))
    for values, broken in (
        (entries.addresses, cause.graded(severity)),
        (entries.values(*MENTIONED_ADDRESSES), _MENTIONED[cause.id].graded(severity)),
    ):
        for number, address in zip(values.numbers, values.meanings, strict=True):
            if right := setting.rewritten(address):
                # Without pages to try it on, another site's address is only a guess.
                is_guess = not (location.is_sure or site.file_at(right))
                answers = is_online and not (is_guess or isinstance(site.answer(right), Missing))
                yield number, broken.at(WHOLE, suggest(WHOLE, right) if answers else None, **params)
