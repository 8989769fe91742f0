"""Small sitemaps for the tests, and ways to check them."""

import io
import zipfile
from datetime import UTC, datetime

from lxml import etree

from sitemapcore.engine.fileset import FileSet, Options
from sitemapcore.operations.fix import fix, safe_only
from sitemapcore.reading.source import load
from sitemapcore.report.results import report
from sitemapcore.wording.catalogue import LANGUAGES, LOCALES, catalogue

NOW = datetime(2027, 1, 2, 12, tzinfo=UTC)
SITE = "https://example.com"
NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
EXTENSIONS = (
    ' xmlns:xhtml="http://www.w3.org/1999/xhtml"'
    ' xmlns:image="http://www.google.com/schemas/sitemap-image/1.1"'
    ' xmlns:video="http://www.google.com/schemas/sitemap-video/1.1"'
    ' xmlns:news="http://www.google.com/schemas/sitemap-news/0.9"'
)
ARTICLE = (
    "<news:news><news:publication><news:name>Times</news:name><news:language>en</news:language>"
    "</news:publication><news:publication_date>2027-01-02</news:publication_date>"
    "<news:title>Title</news:title></news:news>"
)
ENGLISH = catalogue("en")
TRANSLATED = [language for language in LANGUAGES if (LOCALES / language / "messages").exists()]


def url(address, more=""):
    """An address that starts with a slash is on `SITE`."""
    return f"<url><loc>{_full(address)}</loc>{more}</url>"


def tag(name, *content):
    return f"<{name}>{''.join(content)}</{name}>"


def link(code, href):
    return f'<xhtml:link rel="alternate" hreflang="{code}" href="{href}"/>'


def links(**addresses):
    return "".join(link(code, _full(address)) for code, address in addresses.items())


def urlset(*entries):
    """The first entry stands on line 3, and each has a line of its own."""
    return _file("urlset", EXTENSIONS, entries)


def index(*addresses):
    entries = [f"<sitemap><loc>{_full(address)}</loc></sitemap>" for address in addresses]
    return _file("sitemapindex", "", entries)


def paths(count):
    return [f"/p{number}" for number in range(count)]


def text_sitemap(*addresses):
    return "".join(f"{_full(address)}\n" for address in addresses)


def zipped(contents, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return file.getvalue()


def _full(address):
    return SITE + address if address.startswith("/") else address


def _file(root, declarations, entries):
    head = f'{DECLARATION}\n<{root} xmlns="{NAMESPACE}"{declarations}>'
    return "\n".join([head, *entries, f"</{root}>\n"])


def checked_set(contents, shortcuts=True, **options):
    """`contents` has each file's text or bytes under its name."""
    files = FileSet(NOW)
    files.configure(Options(**options))
    for name, content in contents.items():
        files.open(name, name, load(content, name), shortcuts=shortcuts)
    files.work()
    return files


def checked(content, **options):
    """One file's document and ledger."""
    return next(iter(checked_set({"sitemap.xml": content}, **options).ledgers.items()))


def fixed(content, choice=safe_only, name="sitemap.xml", **options):
    """The text after the chosen fixes."""
    files = checked_set({name: content}, **options)
    list(fix(files, files.documents[name], choice))
    return files.documents[name].text


def addresses(document):
    return list(document.view.addresses())


def is_well_formed(text):
    parser = etree.XMLParser(resolve_entities=False, no_network=True, encoding="utf-8")
    try:
        etree.fromstring(text.encode(errors="surrogatepass"), parser)
    except etree.XMLSyntaxError:
        return False
    return True


def reports(contents, **options):
    files = checked_set(contents, **options)
    return {name: report(files, document, ENGLISH) for name, document in files.documents.items()}


def outline(result):
    return [(finding.line, finding.severity, finding.rule) for finding in result.findings]


def all_faults(ledger):
    return [fault for faults in ledger.by_block() for fault in faults]
