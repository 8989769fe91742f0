"""The listed pages as JSON or CSV."""

from collections.abc import Iterable, Iterator

from sitemapcore.addresses.pages import Page
from sitemapcore.report.tables import csv_lines, json_list
from sitemapcore.values.numbers import is_decimal


def pages_json(pages: Iterable[Page]) -> Iterator[str]:
    yield from json_list(page._asdict() for page in pages)
    yield "\n"


def pages_csv(pages: Iterable[Page], delimiter: str = ",") -> Iterator[str]:
    if delimiter == ";":
        pages = map(_with_decimal_comma, pages)
    return csv_lines(("loc", *Page._fields[1:]), pages, delimiter)


def _with_decimal_comma(page: Page) -> Page:
    """Writes the priority with a comma, as a spreadsheet that uses `;` between cells expects."""
    is_number = page.priority and is_decimal(page.priority)
    return page._replace(priority=str(page.priority).replace(".", ",")) if is_number else page
