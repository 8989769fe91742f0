"""The door for Python programs."""

from datetime import UTC, datetime

from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.reading.source import load
from sitemapcore.report.catalogue import Language, catalogue
from sitemapcore.report.results import Report, report, robots_report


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
    if url and not is_address(url):
        raise ValueError(f"url must be a full http or https address, not {url!r}")
    words = catalogue(lang)
    files = FileSet(now.replace(tzinfo=now.tzinfo or UTC).astimezone(UTC) if now else None)
    files.configure(Options(url or "", cross_submitted, robots or ""))
    document = files.open(name, name, load(data, name))
    files.work()
    result = report(files, document, words)
    return result._replace(robots=robots_report(files, "robots.txt", words)) if robots else result
