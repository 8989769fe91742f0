"""The rule reference is true: its examples go through the real engine."""

import gzip
import json
import re
import subprocess
import sys
import tomllib
from datetime import UTC, datetime
from itertools import product
from pathlib import Path

import pytest
from lxml import etree

from sitemapcore.cli import main
from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.findings import RULES
from sitemapcore.reading.namespaces import EXTENSION_URIS, SITEMAP_URI
from sitemapcore.reading.source import load
from sitemapcore.report import reference
from sitemapcore.report.catalogue import LANGUAGES, catalogue
from sitemapcore.report.results import report, robots_report
from sitemapcore.site.building import build_of, head_of
from sitemapcore.site.discovery import from_bytes
from tests.samples import zipped

ROOT = Path(__file__).parents[1]
SCHEMA = ROOT / "web/node_modules/sitemap/schema/sitemap.xsd"
NOW = datetime(2026, 11, 2, 12, tzinfo=UTC)
ENTRIES = reference.entries()
FIXES = [None, "suggested", "safe"]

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
    parent = next((own for pattern, own in PARENTS.items() if re.fullmatch(pattern, first)), None)
    if parent is None:
        return fragment
    children = {name: f"<{name}>{text}</{name}>" for name, text in REQUIRED.get(parent, {}).items()}
    content = "".join((children | {first: fragment}).values())
    attributes = ' version="2.0"' if parent == "rss" else ""
    if parent in ("urlset", "sitemapindex"):
        used = (f' xmlns:{p}="{uri}"' for p, uri in EXTENSION_URIS.items() if f"<{p}:" in content)
        attributes = f' xmlns="{SITEMAP_URI}"{"".join(used)}'
    return completed(f"<{parent}{attributes}>{content}</{parent}>")


def expanded(text):
    def repeated(match):
        return "".join(match[1].replace("№", str(n + 1)) for n in range(int(match[2])))

    text = re.sub(r"\{U\+(\w+)\}", lambda match: chr(int(match[1], 16)), text)
    # A lone surrogate is how "surrogateescape" spells a raw byte.
    text = re.sub(r"\{0x(\w+)\}", lambda match: chr(0xDC00 + int(match[1], 16)), text)
    while " × " in text:
        text = re.sub(r"\{([^{}]*) × (\d+)\}", repeated, text)
    return text


def file_of(text):
    if text.startswith("$ "):
        pack = {"zip": lambda own: zipped({"sitemap.xml": own}), "gzip": gzip.compress}[
            text.split()[1]
        ]
        return pack(file_of("<loc>https://example.com/</loc>"))
    return completed(expanded(text)).encode(errors="surrogateescape")


def findings_of(example):
    _, *named = re.split(r"(?m)^# (.+)\n", example)
    texts = dict(zip(named[::2], named[1::2], strict=True)) or {"sitemap.xml": example}
    robots = texts.pop("robots.txt", "")
    files, words = FileSet(NOW), catalogue("en")
    files.configure(Options(next(filter(is_address, texts), ""), robots=robots))
    pages = {name: texts.pop(name).encode() for name in [*texts] if name.endswith(".html")}
    members = [from_bytes(*own) for own in (pages | dict.fromkeys(texts, b"")).items()]
    files.build = build_of((member.name, head_of(member)) for member in members)
    documents = [files.open(name, name, load(file_of(text))) for name, text in texts.items()]
    files.work()
    reports = [report(files, own, words) for own in documents]
    reports.append(robots_report(files, words))
    return [finding for own in reports for finding in own.findings]


def test_every_rule_has_an_entry_and_every_entry_a_rule():
    assert set(ENTRIES) == {rule.id for rule in RULES.values()}


@pytest.mark.parametrize("rule", ENTRIES)
def test_bad_example_raises_its_rule_with_the_stated_severity_and_fix(rule):
    entry, findings = ENTRIES[rule], findings_of(ENTRIES[rule].bad)
    own = [finding for finding in findings if finding.rule == rule]
    assert entry.severity in {finding.severity for finding in own}
    assert max((finding.fix for finding in own), key=FIXES.index) == entry.fix
    assert {finding.rule for finding in findings if finding.severity == "error"} <= {rule}


@pytest.mark.parametrize("rule", ENTRIES)
def test_good_example_has_neither_its_rule_nor_an_error_or_warning(rule):
    findings = findings_of(ENTRIES[rule].good)
    assert [f.rule for f in findings if f.rule == rule or f.severity != "info"] == []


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


def test_search_console_messages_are_mapped_unless_they_need_the_network():
    messages = reference.search_console()
    mapped = [rules for rules in messages.values() if rules]
    assert (len(mapped), len(messages) - len(mapped)) == (28, 7)
    assert {rule for rules in mapped for rule in rules} <= set(ENTRIES)


def test_every_source_is_cited_and_only_our_own_rules_cite_none():
    facts = tomllib.loads(Path(reference.__file__).with_suffix(".toml").read_text("utf-8"))
    cited = {source["url"] for entry in ENTRIES.values() for source in entry.sources}
    assert cited == {source["url"] for source in facts["sources"].values()}
    uncited = {entry.id for entry in ENTRIES.values() if not (entry.sources or entry.heuristic)}
    assert uncited == {"xml-entity-declared", "xml-too-deep", "index-child-unchecked"}


def test_every_rule_is_explained_in_every_language():
    for (rule, entry), language in product(ENTRIES.items(), LANGUAGES):
        explanation = " ".join(reference.explanation(rule, language).split())
        _, *wording = entry.wording(language)
        for part in (*wording, entry.bad, entry.good, *entry.search_console):
            assert " ".join(part.split()) in explanation


def test_explain_prints_a_rule_in_the_chosen_language(capsys):
    assert main(["explain", "priority-range", "--lang", "da"]) == 0
    assert capsys.readouterr().out == reference.explanation("priority-range", "da") + "\n"


@pytest.mark.parametrize("rule", ["no-such-rule", "xml-malformed.tag"])
def test_explain_refuses_what_is_no_rule(rule, capsys):
    assert main(["explain", rule]) == 2
    assert f"There is no rule “{rule}”" in capsys.readouterr().err


def printed(*arguments):
    command = [sys.executable, "-m", "sitemapcore.report.reference", *arguments]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def test_json_has_what_the_page_reads():
    rules = json.loads(printed())
    assert [rule["id"] for rule in rules] == list(ENTRIES)
    for rule in rules:
        assert " ".join(rule) == "id severity fix xsd bad good sources searchConsole text"
        assert all(list(source) == ["title", "url"] for source in rule["sources"])
        fields = {language: " ".join(text) for language, text in rule["text"].items()}
        assert fields == dict.fromkeys(LANGUAGES, "topic title what why fix")


def test_docs_are_current():
    advice = "run: python -m sitemapcore.report.reference markdown > docs/rules.md"
    assert (ROOT / "docs/rules.md").read_text("utf-8") == printed("markdown"), advice
