"""The rule reference is true: its examples go through the real engine."""

import gzip
import re
import subprocess
import sys
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest
from lxml import etree

from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.findings import ERROR, FIX_KINDS, INFO, RULES
from sitemapcore.hosts import kind_of_rules
from sitemapcore.inputs.building import build_of, head_of, text_of
from sitemapcore.inputs.members import from_bytes
from sitemapcore.inputs.recordings import Exchange, Recordings
from sitemapcore.reading import search_console
from sitemapcore.reading.namespaces import EXTENSION_URIS, SITEMAP_URI
from sitemapcore.reading.source import load
from sitemapcore.reference import facts
from sitemapcore.reference.articles import ABRIDGEMENT, articles
from sitemapcore.reference.texts import text
from sitemapcore.site.build import Response
from sitemapcore.wording.catalogue import LANGUAGES
from tests.samples import all_faults, zipped
from tests.test_cases import ALL_CASES

ROOT = Path(__file__).parents[1]
SCHEMA = ROOT / "web/node_modules/sitemap/schema/sitemap.xsd"
NOW = datetime(2026, 11, 2, 12, tzinfo=UTC)
ENTRIES = facts.rules()
SAVED_AS = {
    "UTF-8": str.encode,
    "Windows-1252": lambda text: text.encode("cp1252"),
    "zip": lambda text: zipped({"sitemap.xml": text}),
    "gzip": lambda text: gzip.compress(text.encode()),
}
# Fragments that get a kind of fix which their rule gives in no case and no example.
RARER_FIXES = [
    '<video:platform relationsip="allow">web</video:platform>',
    '<video:restriction relationsip="allow">DK</video:restriction>',
    f'<s:urlset xmlns:s="{SITEMAP_URI}"><url xmlns=""><loc>https://example.com/</loc></url></s:urlset>',
    {
        "index.xml": "<sitemap><loc>https://example.com/a.xml</loc></sitemap>",
        "a.xml": "<url><loc>http://example.com/</loc></url>",
    },
]

# The parent of a fragment, by the name of its first element.
PARENTS = {
    "url": "urlset",
    "sitemap": "sitemapindex",
    "item": "channel",
    "channel": "rss",
    r"(?i:loc|lastmod|changefreq|priority|xhtml:link|(\w+):\1)": "url",
    "news:language": "news:publication",
    r"news:\w+": "news:news",
    r"video:\w+": "video:video",
}
# The children that a parent must have.
REQUIRED = {
    "url": {"loc": "https://example.com/tea"},
    "video:video": {
        "video:thumbnail_loc": "https://example.com/tea.jpg",
        "video:title": "Tea",
        "video:description": "Tea",
        "video:content_loc": "https://example.com/tea.mp4",
    },
    "news:publication": {"news:name": "Times"},
    "news:news": {
        "news:publication": "<news:name>Times</news:name><news:language>en</news:language>",
        "news:publication_date": "2026-11-01",
        "news:title": "Tea",
    },
}


def completed(fragment):
    """Wraps a fragment in parent after parent, until it is a whole file."""
    first = re.match(r"<([\w:]+)|", fragment)[1] or ""
    parent = next((name for pattern, name in PARENTS.items() if re.fullmatch(pattern, first)), None)
    if parent is None:
        return fragment
    children = {name: f"<{name}>{text}</{name}>" for name, text in REQUIRED.get(parent, {}).items()}
    content = "".join((children | {first: fragment}).values())
    attributes = ' version="2.0"' if parent == "rss" else ""
    if parent in ("urlset", "sitemapindex"):
        used = (f' xmlns:{p}="{uri}"' for p, uri in EXTENSION_URIS.items() if f"<{p}:" in content)
        attributes = f' xmlns="{SITEMAP_URI}"{"".join(used)}'
    return completed(f"<{parent}{attributes}>{content}</{parent}>")


def written_out(example):
    """Does what the comments in an example say, the innermost first."""
    comment = ABRIDGEMENT.search(example)
    if not comment:
        return example
    above, _, indentation = example[: comment.start()].rpartition("\n")
    start = [*re.finditer(rf"^{indentation}<\w", above, re.MULTILINE)][-1].start()
    sample, count = above[start:], int(comment[1].replace(",", ""))
    if comment[2] == "characters":
        value = re.search(">(.*)…<", sample)[1]
        whole = sample.replace("…", "a" * (count - len(value)))
    else:
        parts = re.split(r"(?<=[a-z][- ])1\b", sample)
        whole = "\n".join(str(n + 1).join(parts) for n in range(count))
    return written_out(above[:start] + whole + example[comment.end() :])


def file_of(fragment, saved_as="UTF-8"):
    return SAVED_AS[saved_as](completed(written_out(fragment)))


def faults_in(example, saved_as="UTF-8"):
    """The rule, severity and kind of fix of each."""
    texts = {"sitemap.xml": example} if isinstance(example, str) else dict(example)
    files = FileSet(NOW)
    files.configure(Options(next(filter(is_address, texts), "")))
    others = [name for name in texts if name.endswith(".html") or kind_of_rules(name)]
    pages = {name: texts.pop(name).encode() for name in others}
    members = [from_bytes(*file) for file in (pages | dict.fromkeys(texts, b"")).items()]
    recorded = Recordings()
    for name, content in texts.items():
        if sent := re.match(r"Content-Type: (.*)\n\n", content):
            texts[name] = content[sent.end() :]
            recorded.add(Exchange(name, Response(200), file_of(texts[name]), sent[1]), "site.warc")
    files.build = build_of(
        {member.name: head_of(member) for member in members},
        {member.name: text for member in members if (text := text_of(member))},
        recorded.responses,
    )
    for name, content in texts.items():
        files.open(
            name,
            name,
            load(file_of(content, saved_as)),
            "robots" if name == "robots.txt" else "sitemap",
        )
    files.work()
    found = [placed for ledger in files.ledgers.values() for placed in all_faults(ledger)]
    return {(*placed.rule[:2], placed.kind) for placed in found}


@cache
def faults_of(rule, side):
    return faults_in(getattr(ENTRIES[rule], side), ENTRIES[rule].saved_as.get(side, "UTF-8"))


def said(article, *forms):
    sections = (section for section in article.sections if section.form in forms)
    return "\n".join(part for section in sections for item in section.items for part in item)


def test_every_rule_has_an_entry_and_every_entry_a_rule():
    assert set(ENTRIES) == {rule.id for rule in RULES.values()}


@pytest.mark.parametrize("rule", ENTRIES)
def test_bad_example_raises_its_rule_with_the_stated_severity(rule):
    faults = faults_of(rule, "bad")
    assert (rule, articles("en")[rule].severity) in {fault[:2] for fault in faults}
    assert {id for id, severity, _ in faults if severity == ERROR} <= {rule}


@pytest.mark.parametrize("rule", ENTRIES)
def test_good_example_has_neither_its_rule_nor_an_error_or_warning(rule):
    assert [
        fault for fault in faults_of(rule, "good") if fault[0] == rule or fault[1] != INFO
    ] == []


def test_each_rule_names_just_the_kinds_of_fix_that_it_gives():
    faults = [(*fault.rule[:2], fault.kind) for case in ALL_CASES for fault in case.all_findings]
    faults += [fault for rule in ENTRIES for fault in faults_of(rule, "bad")]
    faults += [fault for fragment in RARER_FIXES for fault in faults_in(fragment)]
    given = defaultdict(set)
    for rule, _, kind in faults:
        given[rule].add(kind)
    assert {id: list(entry.fixes) for id, entry in ENTRIES.items()} == {
        id: [kind for kind in FIX_KINDS if kind in given[id]] for id in ENTRIES
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_article_says_of_its_fixes_what_is_true_of_all_or_of_some(language):
    for id, entry in ENTRIES.items():
        prose = said(articles(language)[id], "prose")
        of_all = [kind for kind in FIX_KINDS if text(f"only.{kind}", language) in prose]
        of_some = [kind for kind in FIX_KINDS if text(f"kind.{kind}", language) in prose]
        kinds = list(entry.fixes)
        assert (of_all, of_some) == ((kinds, []) if len(kinds) == 1 else ([], kinds))
        assert "fix is safe" not in prose


@pytest.mark.parametrize("language", LANGUAGES)
def test_examples_hold_no_notation(language):
    for article in articles(language).values():
        assert not re.search(r"[{}№×]|^[#$] ", said(article, "bad", "good"), re.MULTILINE)


@pytest.mark.parametrize(
    ("language", "rule", "expected"),
    [
        ("en", "too-many-urls", "</url>\n<!-- 50,001 like this in all -->"),
        ("tr", "too-many-urls", "<!-- bunun gibi toplam 50.001 tane -->"),
        ("da", "loc-too-long", "<!-- 2.100 tegn i alt -->"),
        ("da", "encoding-not-utf8", "Gemt som Windows-1252"),
        ("tr", "scope-path", "Yayımlandığı adres: https://example.com/blog/sitemap.xml"),
        ("en", "robots-sitemap-typo", "robots.txt"),
    ],
)
def test_comments_and_captions_are_in_the_readers_language(language, rule, expected):
    assert expected in said(articles(language)[rule], "bad")


def test_schema_rejects_just_the_examples_that_it_is_said_to():
    # Only the schema for <urlset> is at hand, not those for indexes and extensions.
    schema = etree.XMLSchema(file=str(SCHEMA))
    rejected = {
        entry.id: not schema.validate(etree.fromstring(file_of(entry.bad)))
        for entry in ENTRIES.values()
        if entry.topic in ("structure", "addresses", "dates", "hints")
        and not entry.id.startswith("extension-")
    }
    assert len(rejected) > 40
    assert rejected == {rule: ENTRIES[rule].xsd for rule in rejected}


def test_every_message_leads_to_articles_and_its_clues_to_its_own():
    for message in search_console.messages().values():
        assert message.leads_to and set(message.leads_to) <= set(articles("en"))
        assert set(message.clues.values()) <= set(message.see)
        assert all([*message.turkish.values(), *message.danish.values()])
    assert not search_console.messages().keys() & ENTRIES.keys()


@pytest.mark.parametrize("guide", ["couldnt-fetch", "soft-404"])
def test_a_guide_that_says_to_record_shows_the_commands_and_the_wget_they_need(guide):
    wget, check = said(articles("da")[guide], "good").splitlines()
    assert wget.startswith("wget ") and "--no-cookies --no-hsts" in wget
    assert check == "sitemapcore check sitemaps.warc.gz"
    assert "wget2" in said(articles("da")[guide], "steps")


def test_every_source_is_cited_and_only_our_own_rules_cite_none():
    citing = [*ENTRIES.values(), *search_console.messages().values()]
    assert {key for entry in citing for key in entry.sources} == set(facts.sources())
    uncited = {entry.id for entry in ENTRIES.values() if not (entry.sources or entry.heuristic)}
    # These three describe this validator's own limits, so no outside source exists for them.
    assert uncited == {"xml-entity-declared", "xml-too-deep", "index-child-unchecked"}


@pytest.mark.parametrize("language", ["tr", "da"])
def test_the_titles_of_sources_are_translated(language):
    for key in facts.sources():
        assert text(f"source.{key}", language) != text(f"source.{key}", "en")


def test_no_turkish_article_recommends_a_guess_or_says_to_drop_what_should_be_kept():
    for article in articles("tr").values():
        assert not re.search("[Öö]neril(ir|en)|bırakın", said(article, "prose", "steps"))


def test_docs_are_current():
    command = [sys.executable, "-m", "sitemapcore.reference"]
    printed = subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
    advice = "run: python -m sitemapcore.reference > docs/rules.md"
    assert (ROOT / "docs/rules.md").read_text("utf-8") == printed, advice


def test_the_page_starts_without_the_reference():
    program = "import sys, sitemapcore.bridge as b; b.Session(); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert "sitemapcore.bridge.session" in imported
    assert "sitemapcore.reference" not in imported
