"""The lines of a text sitemap, each of which must be one address and nothing else."""

from sitemapcore.findings import (
    ERROR,
    NEXT_ENTRY,
    REMOVE_ENTRY,
    WARNING,
    WHOLE,
    Faults,
    rule,
    suggest,
)
from sitemapcore.limits import MAX_ADDRESS
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.addresses import PAGE_LINE
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.signs import path_holds
from sitemapcore.values.unfilled import is_source_path, unfilled
from sitemapcore.values.url_guesses import gaps
from sitemapcore.values.urls import Url, completed

NOT_A_URL = rule("text-not-url", ERROR)
SEVERAL_URLS = NOT_A_URL.variant("several")
EXTRA_COLUMN = NOT_A_URL.variant("column")
AMONG_COLUMNS = NOT_A_URL.variant("among")

# An address ends at the mark that sets off its cell. A quoted one may hold blanks and commas.
_CELL = pattern(
    r"""(?<=")https?://[^"]++|(?<=')https?://[^']++|(?<=\t)https?://[^\t]++"""
    r"|(?<=,)https?://[^,\t]++|(?<=;)https?://[^;\t]++|(?<=\|)https?://[^|\t]++"
    r"|(?<=\()https?://(?:[^\s()]|\([^\s()]{0,99}+\)){1,2048}|(?<![^\s<>\[])https?://[^\s<>\]]++"
)
_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?![/._-])"
_STATUS = "(?:200|30[1278]|40[34]|410|50[03])"
# What a spreadsheet or a crawler writes after a comma. The line may still be one legal address.
_NEXT_CELL = rf"{_DATE}|[,;]|(?![^\0])|{_STATUS}[,;][A-Z,;\"]|\"|text/html|(?:dai|week|month)ly[,;]"
_COLUMN = pattern(
    r"\t| #(?![0-9])| \| |  (?![^ ]*+(?<=/)|[^ ]*\.[a-z]{3,4}$)| [01]\.[0-9]{1,2}$"
    rf"|[,;]? {_DATE}|[,;] {_STATUS}\b| {_STATUS} (?:OK|Moved|Not)|"
    rf"[,;](?:{_STATUS}$|(?![,;]{{1,9}}+[^,; ]++$)(?:{_NEXT_CELL}))"
    r"|[,;](?=[^,;/ ]{1,99}+ [^,;/]{1,200}+[,;])"
)


@PAGE_LINE.check(
    path_holds(" \t|"), path_holds(":", "//"), path_holds(",;", _NEXT_CELL, _STATUS), first=True
)
def one_address(url: Url, context: Context) -> Faults:
    if not (url.scheme and url.host):
        yield from _no_address(url.text, context)
    elif between := gaps(url):
        starts, ends = zip(*between, strict=True)
        parts = (url.text[a:b] for a, b in zip((0, *ends), (*starts, None), strict=True))
        yield SEVERAL_URLS.at(WHOLE, suggest(WHOLE, NEXT_ENTRY.join(parts)))
    elif column := _COLUMN.search(url.text):
        span = column.start(), len(url.text)
        is_legal = not set(url.text[span[0] :]) & set(' \t"|')
        broken = EXTRA_COLUMN.graded(WARNING) if is_legal else EXTRA_COLUMN
        yield broken.at(span, suggest(span, ""))


def _no_address(line: str, context: Context) -> Faults:
    is_remark = line.startswith(("#", "// ", "<!--"))
    cells = dict.fromkeys(cell.strip() for cell in _CELL.findall(line))
    if cells and not is_remark:
        yield AMONG_COLUMNS.at(WHOLE, suggest(WHOLE, NEXT_ENTRY.join(cells)))
    elif is_remark or len(line) > MAX_ADDRESS or not (unfilled(line) or is_source_path(line)):
        # A bare word is more likely a heading than a page.
        is_path = not is_remark and " " not in line and set(line) & set("/.%")
        meant = is_path and completed(line, context.url or context.home)
        yield NOT_A_URL.at(WHOLE, suggest(WHOLE, meant) if meant else REMOVE_ENTRY)
