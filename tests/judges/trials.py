"""One seeded trial against each independent judge. Each returns its outcome, and the document.

An outcome that starts with WRONG is a disagreement that we have not decided on.
"""

import re
from functools import cache
from pathlib import Path

from lxml import etree

import sitemapcore
from tests import documents
from tests.samples import EXTENSIONS, NAMESPACE, NOW, is_well_formed, tag

SCHEMA = Path(__file__).parents[2] / "web/node_modules/sitemap/schema/sitemap.xsd"

# These end the check, with an error, before the XML has been judged.
NOT_READ = {"file-empty", "file-not-sitemap", "root-unknown", "xml-entity-declared", "xml-too-deep"}
# What the schema lets through although the protocol's text, RFC 3986 or W3C's dates forbid it.
STRICTER_THAN_SCHEMA = {
    *("loc-not-absolute", "loc-scheme", "loc-too-long", "loc-illegal-char", "loc-bad-percent"),
    *("loc-non-ascii", "loc-bad-authority", "lastmod-no-timezone", "lastmod-date-with-zone"),
    "lastmod-impossible",
}


def rules(report, *severities):
    return {finding.rule for finding in report.findings if finding.severity in severities}


def _has_xml_error(report):
    return any(rule.startswith("xml-") for rule in rules(report, "error"))


def well_formedness(chance):
    make = chance.choice([documents.valid_sitemap, documents.doubtful_sitemap])
    text = documents.damaged(
        chance, make(chance, 6) if chance.random() < 0.9 else documents.feed(chance)
    )
    report = sitemapcore.check(text, now=NOW)
    errors = rules(report, "error")
    ours = not _has_xml_error(report)
    if ours == is_well_formed(text):
        return "both accept" if ours else "both reject", text
    if ours and (errors & NOT_READ or report.kind == "text") and errors:
        return "we reject it as no XML sitemap", text
    if ours and _only_namespace_names_are_wrong(text):
        return "lxml rejects a namespace name that is no URI", text
    if not ours and "<!DOCTYPE" in text and "xml-undefined-entity" in errors:
        return "lxml leaves an entity to the DOCTYPE", text
    in_ascii = re.sub(r"[\ufeff\U00010000-\U0010ffff]", "x", text.removeprefix("\ufeff"))
    if not ours and not _has_xml_error(sitemapcore.check(in_ascii)):
        return "expat rejects a name that needs XML's fifth edition", text
    return f"WRONG: we {'accept' if ours else 'reject'}", text


def _only_namespace_names_are_wrong(text):
    parser = etree.XMLParser(recover=True, resolve_entities=False, encoding="utf-8")
    etree.fromstring(text.encode(errors="surrogatepass"), parser)
    return {error.type_name for error in parser.error_log.filter_from_errors()} <= {"WAR_NS_URI"}


@cache
def _schema():
    return etree.XMLSchema(file=str(SCHEMA))


def schema(chance):
    """One entry of core elements, so that no finding can stand in for a missing one."""
    values = {
        "loc": documents.address(chance),
        "lastmod": documents.date(chance),
        "changefreq": chance.choice(documents.FREQUENCIES),
        "priority": chance.choice(documents.PRIORITIES),
    }
    varied = chance.choice([*values, "structure"])
    good = {
        "loc": "https://example.com/",
        "lastmod": "2026-01-01",
        "changefreq": "daily",
        "priority": "1",
    }
    fields = [
        tag(name, documents.spelt(chance, values[name]) if name == varied else value)
        for name, value in good.items()
    ]
    if varied == "structure":
        odd = ["text", tag("title", "T"), "<!-- c -->", tag("url", fields[0]), '<loc a="1"/>']
        fields = chance.choice([chance.sample(fields + odd, 3), fields[: chance.randrange(5)]])
    text = documents.wrapped(chance, [fields])
    if not is_well_formed(text):
        return "not XML", text
    report = sitemapcore.check(text, now=NOW)
    if not _schema().validate(etree.fromstring(text.encode())):
        objects = rules(report, "error", "warning") or "element-order" in rules(report, "info")
        return "both reject" if objects else "WRONG: we accept", text
    errors = rules(report, "error")
    if errors - STRICTER_THAN_SCHEMA:
        return "WRONG: we reject", text
    return "we are stricter, as decided" if errors else "both accept", text


# A pattern in a valid entry, what to put in its place, and the rule that this breaks.
PLANTS = [
    ("</loc>", "?x=1&y=2</loc>", "xml-bare-ampersand"),
    ("</loc>", "&nbsp;</loc>", "xml-undefined-entity"),
    ("</loc>", "\x0b</loc>", "xml-illegal-char"),
    ("</loc>", "<3</loc>", "xml-malformed"),
    ("</loc>", "]]></loc>", "xml-malformed"),
    ("</loc>", "", "xml-malformed"),
    ("</loc>", "<loc>", "xml-malformed"),
    ("</loc>", "</lok>", "xml-malformed"),
    ("</loc>", "</loc", "xml-malformed"),
    ("</loc>", "</loc></loc>", "xml-malformed"),
    ("</loc>", "</loc><!-- a -- b -->", "xml-malformed"),
    ("<loc>", "", "xml-malformed"),
    ("<loc>", "<loc", "xml-malformed"),
    ("<loc>", "loc>", "xml-malformed"),
    ("</url>", "", "xml-malformed"),
    ("</url>", "</ur>", "xml-malformed"),
    ("</url>", "</url", "xml-malformed"),
    ("<url>", "<url ", "xml-malformed"),
    ("<url>", "<ur>", "xml-malformed"),
    ("<url>", "<url id=“1”>", "xml-curly-quotes"),
    ("<loc>https://example.com", "<loc>", "loc-not-absolute"),
    ("<loc>https", "<loc>htps", "loc-scheme"),
    ("</loc>", " a</loc>", "loc-illegal-char"),
    ("<loc>.*?</loc>", "", "loc-missing"),
    ("</loc>", "</loc><title>T</title>", "element-unknown"),
    ("</loc>", "</loc>text", "stray-text"),
    (
        "</loc>(<lastmod>.*?</lastmod>)?",
        "</loc><lastmod>2026-02-30</lastmod>",
        "lastmod-impossible",
    ),
    ("</loc>(<lastmod>.*?</lastmod>)?", "</loc><lastmod>2026/1/2</lastmod>", "lastmod-format"),
]


def recovery(chance):
    """One entry on each line, so that a finding's line tells whether it is in its place."""
    count = chance.randint(1, 30)
    fields = [documents.valid_fields(chance, number) for number in range(count)]
    # Without links, a changed address is one fault and not also a broken link.
    lines = [tag("url", *(f for f in entry if "xhtml" not in f)) for entry in fields]
    planted = []
    for number in sorted(chance.sample(range(count), chance.randint(0, min(count, 6)))):
        pattern, replacement, rule = chance.choice(PLANTS)
        # After an entry without its end tag, one without an address reads as a <url> too many.
        if rule == "loc-missing" and number and not lines[number - 1].endswith("</url>"):
            continue
        lines[number] = re.sub(pattern, replacement, lines[number], count=1)
        planted.append((rule, number + 2))
    text = "\n".join([f'<urlset xmlns="{NAMESPACE}"{EXTENSIONS}>', *lines, "</urlset>"])
    report = sitemapcore.check(text, now=NOW)
    found = [(finding.rule, finding.line) for finding in report.findings]
    if found != planted or report.entries != count:
        return "WRONG", f"{text}\nplanted {planted}\nfound {found}, {report.entries} of {count}"
    return "exact", text


TRIALS = [well_formedness, schema, recovery]
