"""Which pages a search engine can index, and at which address."""

from collections.abc import Mapping, Sequence

from sitemapcore.hosting.answers import Answer, Page
from sitemapcore.hosting.sites import Site
from sitemapcore.patterns import pattern

_NOT_FOR_READERS = pattern(
    r"(?i)(?:^|/)(?:40[0134](?:[-_]not[-_]found)?|410|50[0-4x]|200|_?not[-_]?found|_?error|offline[\w-]*)"
    r"(?:\.html?|/index\.html?)$|(?:^|/)(?:google[0-9a-f]{16}|yandex_\w+|baidu_verify\S+)\.html$"
    r"|/(?:_static|_modules|node_modules|site_libs|[^/]+_files/libs)/"
)
# Further pages of a list, and lists by date. Generators leave them out on purpose.
_ARCHIVE = pattern(
    r"(?i)/(?:pages?[/_-]?[0-9]+|index[_-]?[0-9]+|(?:19|20)[0-9]{2}(?:/[0-9]{1,2}){0,2}"
    r"|(?:blog|posts|news|tags?/[^/]+|categor(?:y|ies)/[^/]+)/[0-9]{1,3})(?:/index)?\.html?$"
)


def is_indexable(address: str, answer: Answer, site: Site) -> bool:
    """A page whose canonical link spells its own address otherwise is indexed under that."""
    if not isinstance(answer, Page) or answer.says_noindex:
        return False
    other = answer.head and answer.head.elsewhere(answer.head.canonical, address)
    return not other or leads_to(other, answer, site)


def leads_to(address: str, page: Page, site: Site) -> bool:
    return site.file_at(address) == page.file or (
        isinstance(end := site.follow(address).answer, Page) and end.file == page.file
    )


def listable_pages(site: Site) -> Mapping[str, str]:
    """For each page that can be indexed and is meant for readers: its file, and its address."""
    pages = {}
    for file, head in site.pages():
        if head.noindex or head.refresh or _NOT_FOR_READERS.search(_path(file, site)):
            continue
        address = site.address_of(file)
        _, end, answer = site.follow(head.resolved(head.canonical, address) or address)
        if isinstance(answer, Page) and answer.file == file and not answer.says_noindex:
            pages[file] = end
    return pages


def expected_pages(site: Site) -> Mapping[str, str]:
    """Those of them that it is worth a note to leave out."""
    pages = listable_pages(site).items()
    return {file: address for file, address in pages if not _ARCHIVE.search(_path(file, site))}


def _path(file: str, site: Site) -> str:
    path = f"/{file.removeprefix(site.root).removeprefix(site.base)}"
    return path + "index.html" * path.endswith("/")


def in_style_of(sample: Sequence[str], pages: Mapping[str, str], site: Site) -> dict[str, str]:
    """Drops `.html` or a last slash from the pages' addresses if most of a sample lack it."""
    styled = dict(pages)
    fuller = {
        a: site.address_of(file) for a in sample if a != site.base and (file := site.file_at(a))
    }
    for ending in (".html", "/"):
        votes = [not a.endswith(ending) for a, full in fuller.items() if full.endswith(ending)]
        for file, address in pages.items() if 2 * sum(votes) > len(votes) else ():
            answer = site.answer(short := address.removesuffix(ending))
            is_free = isinstance(answer, Page) and answer.head and not answer.head.canonical
            if is_free and address != site.base and site.file_at(short) == file:
                styled[file] = short
    return styled
