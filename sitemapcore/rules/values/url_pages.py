"""Entries that are not what their file should list."""

from sitemapcore.findings import REMOVE_ENTRY, WARNING, WHOLE, Faults, rule, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.addresses import LISTED_PAGE
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.signs import path_holds
from sitemapcore.rules.values.url_joins import is_base
from sitemapcore.values.iso_codes import is_locale
from sitemapcore.values.unfilled import SOURCE_TYPES
from sitemapcore.values.urls import Url

ERROR_PAGE = rule(
    "loc-error-page", WARNING, advice="filter", supersedes=("page-missing", "page-noindex")
)
ASSET = rule("loc-not-a-page", WARNING)
INTERNAL = ASSET.variant("internal")
SOURCE_FILE = ASSET.variant("source")
LISTS_SITEMAPS = rule("urlset-lists-sitemaps", WARNING, supersedes=("page-missing", "page-noindex"))
NAME_APPENDED = LISTS_SITEMAPS.variant("appended")

_ERROR_PAGE = pattern(r"((?:/[^/]++){0,2}?)/(?:404|500(?=\.))(\.html?|\.php|/index\.html)?/?")
# Folders whose pages have numbers for names.
_NUMBERED = pattern(
    r"/(?:(?:post|archive|article|item|product|page|thread|topic|issue|episode|detail|view)s?"
    r"|news|id|[a-z]|[0-9]++)"
)

_ASSET_TYPES = ("css", "m?js", "json", "txt", "map", "woff2?", "ttf", "eot", "webmanifest", "ico")
# Libraries are named like scripts, and have pages: `/learn/node.js`. So `.js` alone is not enough.
_LIBRARIES = "node|vue|next|nuxt|nest|react|angular|express|ember|three|d3|p5|chart|alpine|solid"
_ASSET = pattern(
    r"\.(?:woff2?|ttf|eot|webmanifest|(?:css|js)\.map)$|/favicon\.ico$"
    r"|^/(?:robots\.txt|manifest\.json)$|^(?!/(?:blog|posts?|projects?|docs)/).*\.css$"
    rf"|^/(?!.*(?i:{_LIBRARIES})\.js)[^/]*\.m?js$"
    r"|(?:/(?:styles?|main|app|site|scripts?|index|bundle|sw|service-worker|custom|print|theme)"
    r"|[.-](?:min|bundle|chunk|(?=[a-f]*+[0-9])[0-9a-f]{8,32}+))\.(?:css|m?js)$"
    r"|/(?:css|js|assets|_?static|scripts|styles|stylesheets|javascripts|dist|wp-content)/"
    r".*\.(?:css|m?js)$"
)
_SOURCE = pattern(rf"\.(?:{SOURCE_TYPES})$")
# These show a file's text as a page, or are about a library.
_ABOUT_A_FILE = pattern(r"/(?:blob|tree|wiki|tags?|topics?|category|packages?)/")
_INTERNAL_PAGES = (
    "_(?:app|document|error|not-found|global-error|middleware|layout|next|nuxt|astro|includes)",
    "offline-plugin-app-shell-fallback",
    "dev-404-page",
    r"wp-(?:admin|login\.php|json)",
    "cdn-cgi/l",
    "node_modules",
)
_INTERNAL = pattern(rf"/({'|'.join(_INTERNAL_PAGES)})(?:\.html|\.[jt]sx?)?(?![^/])|^/(200)\.html$")


@LISTED_PAGE.check(path_holds("/", "404", "500"))
def error_page(url: Url, context: Context) -> Faults:
    """Finds an error page at the top of the site or of a language. `/post/404/` is a post."""
    if not (match := _ERROR_PAGE.fullmatch(url.path)):
        return
    folders = [f"/{name}" for name in match[1].split("/")[1:] if not is_locale(name.lower())]
    if len(folders) == 1 and not _NUMBERED.fullmatch(folder := folders[0]):
        # A file of that name is a sure sign. A blog's posts may be numbered.
        is_top = match[2] or (folder != "/blog" and is_base(folder, url, context))
        if is_top or folder in ("/error", "/errors"):
            folders = []
    if not folders:
        yield ERROR_PAGE.at(WHOLE, REMOVE_ENTRY)


@LISTED_PAGE.check(path_holds(".", *[rf"{ending}[?#\0]" for ending in _ASSET_TYPES]))
def asset(url: Url, context: Context) -> Faults:
    if _ASSET.search(url.path) and not (_ABOUT_A_FILE.search(url.path) or _is_internal(url)):
        yield ASSET.at(WHOLE, REMOVE_ENTRY)


@LISTED_PAGE.check(path_holds(".", *SOURCE_TYPES.split("|")))
def source_file(url: Url, context: Context) -> Faults:
    if _SOURCE.search(url.path) and not _ABOUT_A_FILE.search(url.path):
        yield SOURCE_FILE.at(WHOLE)


@LISTED_PAGE.check(path_holds("/", *_INTERNAL_PAGES, r"200\."))
def internal_page(url: Url, context: Context) -> Faults:
    if _is_internal(url):
        yield INTERNAL.at(WHOLE, REMOVE_ENTRY)


def _is_internal(url: Url) -> bool:
    # Deeper down, such a name is more likely the subject of a page.
    match = _INTERNAL.search(url.path)
    if match is None:
        return False
    before = url.path[: match.start() + 1]
    return before.count("/") <= 2 and not _ABOUT_A_FILE.search(before)


@LISTED_PAGE.check(path_holds(".", "[xX][mM][lL]"))
def named_like_sitemap(url: Url, context: Context) -> Faults:
    name = url.path.rpartition("/")[2].lower()
    if context.appended and url.path.endswith(context.appended):
        start, end = url.span("path")
        span = end - len(context.appended), end
        yield NAME_APPENDED.at(span, suggest(span, "/" if span[0] == start else ""))
    elif "sitemap" in name and name.endswith((".xml", ".xml.gz")):
        yield LISTS_SITEMAPS.at(WHOLE, REMOVE_ENTRY)
