"""`check` and `fix`, which take one file, and the helpers that they share with the others."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.operations.rewrite import rewrite
from sitemapcore.reading.source import load
from sitemapcore.refusal import Refusal
from sitemapcore.report.results import Report, report
from sitemapcore.wording.catalogue import Catalogue, Language, catalogue


class Fixed(NamedTuple):
    """The result of `fix`."""

    text: str
    # How many fixes were applied, by rule.
    applied: Mapping[str, int]
    # The report on the fixed text.
    report: Report


@contextmanager
def without_collecting() -> Iterator[None]:
    """Turns off the search for reference cycles, which would make a check take a third longer."""
    # Only the thread that finds collecting on turns it off, so no other can leave it off.
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@without_collecting()
def check(
    data: str | bytes,
    *,
    name: str = "sitemap.xml",
    url: str | None = None,
    cross_submitted: bool = False,
    robots: str | None = None,
    lang: Language = "en",
    now: datetime | None = None,
) -> Report:
    """Checks one sitemap, index, text sitemap or feed. Bytes may be gzip.

    `url` is where the file is published; it is never fetched. `robots` is the text of robots.txt.
    `now` sets the clock for the rules about dates, and is taken for UTC if it has no zone.
    """
    words = catalogue(lang).unabridged
    options = Options(url or "", cross_submitted, robots or "")
    files, document = checked_file(data, name, options, now)
    result = report(files, document, words)
    if files.robots:
        return result._replace(robots=report(files, files.robots[None], words))
    return result


def fix(
    data: str | bytes,
    *,
    suggested: bool = False,
    name: str = "sitemap.xml",
    url: str | None = None,
    lang: Language = "en",
    now: datetime | None = None,
) -> Fixed:
    """Applies the safe fixes and, if `suggested`, the suggestions that mend errors.

    It never applies a removal.
    """
    words = catalogue(lang).unabridged
    files, document = checked_file(data, name, Options(url or ""), now)
    with refusing(words):
        applied = rewrite(files, document, suggested)
    return Fixed(document.text, applied, report(files, document, words))


def checked_file(
    data: str | bytes, name: str, options: Options, now: datetime | None
) -> tuple[FileSet, Document]:
    """Opens one file and checks it to its end."""
    if options.url and not is_address(options.url):
        raise ValueError(f"url must be a full http or https address, not {options.url!r}")
    files = FileSet(in_utc(now))
    files.configure(options)
    document = files.open(name, name, load(data, name))
    files.work()
    return files, document


def in_utc(now: datetime | None) -> datetime | None:
    """The same time in UTC. A time without a zone is taken for UTC."""
    return now.replace(tzinfo=now.tzinfo or UTC).astimezone(UTC) if now else None


@contextmanager
def refusing(words: Catalogue) -> Iterator[None]:
    """Turns a `Refusal` into the `ValueError` that the interface promises."""
    try:
        yield
    except Refusal as refusal:
        raise ValueError(words.say(refusal.key, refusal.params)) from None
