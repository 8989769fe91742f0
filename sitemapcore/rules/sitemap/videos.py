"""Rules that compare a video's values with each other and with its page's address."""

from collections.abc import Iterator

from sitemapcore.findings import ERROR, WARNING, WHOLE, rule
from sitemapcore.rules.registry import Setting, entry_rule
from sitemapcore.rules.structure.vocabularies import UPLOADER_PAGE, VIDEO
from sitemapcore.rules.values.date_fields import EXPIRED
from sitemapcore.rules.view import Entries, ValueFault, Values
from sitemapcore.values.dates import read_date
from sitemapcore.values.urls import Url, domain_of, origin_of

SAME_AS_PAGE = rule("video-same-as-page", ERROR)
EXPIRES_FIRST = EXPIRED.variant("before-publication")
UPLOADER_DOMAIN = rule("video-uploader-domain", ERROR)
UPLOADER_SUBDOMAIN = UPLOADER_DOMAIN.variant("subdomain", WARNING)

# No two zones are further apart than this.
_DAYS_BETWEEN_ZONES = 2


def _with_pages(values: Values, pages: Values) -> Iterator[tuple[int, str, str]]:
    """The number and meaning of each value and its entry's address, where neither has an error."""
    by_entry = dict(zip(pages.entries, pages.meanings, strict=True))
    for number, entry, url in zip(values.numbers, values.entries, values.meanings, strict=True):
        if url and (page := by_entry.get(entry)):
            yield number, url, page


@entry_rule
def _not_the_page(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    for name in ("content_loc", "player_loc"):
        videos = entries.values(VIDEO.parts[name])
        if not videos:
            continue
        pages = entries.addresses
        if not set(pages.meanings).isdisjoint(videos.meanings):
            for number, url, page in _with_pages(videos, pages):
                if url == page:
                    yield number, SAME_AS_PAGE.at(WHOLE)


@entry_rule
def _uploader(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    if not (uploaders := entries.values(UPLOADER_PAGE)):
        return
    pages = entries.addresses
    both, origin = pages.joined + uploaders.joined, origin_of(uploaders.meanings[0])
    if both.count(f"\0{origin}/") == len(pages) + len(uploaders):
        return
    for number, uploader, page in _with_pages(uploaders, pages):
        host, other = Url(page).host, Url(uploader).host
        if host != other:
            broken = UPLOADER_SUBDOMAIN if domain_of(host) == domain_of(other) else UPLOADER_DOMAIN
            yield number, broken.at(WHOLE, host=host)


@entry_rule
def _expires_after_publication(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    expiries = entries.values(VIDEO.parts["expiration_date"])
    starts = entries.values(VIDEO.parts["publication_date"])
    if not (expiries and starts):
        return
    latest = read_date(max(starts.meanings)).moment
    soonest = read_date(min(filter(None, expiries.meanings), default="")).moment
    if latest is None or soonest is None or (soonest - latest).days > _DAYS_BETWEEN_ZONES:
        return
    # In file order, the two dates of one video stand next to each other.
    both = entries.values(VIDEO.parts["expiration_date"], VIDEO.parts["publication_date"])
    of_expiries, dates = set(expiries.numbers), list(map(read_date, both.meanings))

    def is_published_later(other: int, expiry: int) -> bool:
        """Whether the date at `other` is the same video's publication, and after its expiry."""
        if not 0 <= other < len(both) or both.entries[other] != both.entries[expiry]:
            return False
        published = dates[other].moment
        if published is None or both.numbers[other] in of_expiries:
            return False
        is_later = dates[expiry].is_before(published)
        return is_later and entries.are_siblings(both.numbers[expiry], both.numbers[other])

    for at, number in enumerate(both.numbers):
        if number in of_expiries and any(is_published_later(n, at) for n in (at - 1, at + 1)):
            yield number, EXPIRES_FIRST.at(WHOLE)
