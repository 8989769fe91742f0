"""The catalogues agree with each other and with the code that uses them."""

import ast
import re
from pathlib import Path
from string import Formatter

import polib
import pytest

import sitemapcore
from sitemapcore.cli import main
from sitemapcore.findings import RULES
from sitemapcore.reading import search_console
from sitemapcore.reference import facts
from sitemapcore.wording.catalogue import LANGUAGES, LOCALES, catalogue

every_catalogue = pytest.mark.parametrize(
    ("language", "domain"),
    [(language, domain) for language in LANGUAGES for domain in ("messages", "reference")],
)
RULE_IDS = {rule.id for rule in RULES.values()}


def parsed(language, domain):
    first, *others = map(polib.pofile, sorted((LOCALES / language / domain).glob("*.po")))
    for other in others:
        first.extend(other)
    return first


def forms(language, domain):
    """Each key's texts: one, or one for each plural form."""
    entries = parsed(language, domain)
    return {entry.msgid: list(entry.msgstr_plural.values()) or [entry.msgstr] for entry in entries}


def placeholders(language, domain):
    return {
        key: [{name for _, name, _, _ in Formatter().parse(text) if name} for text in texts]
        for key, texts in forms(language, domain).items()
    }


def strings_in_the_code():
    paths = Path(sitemapcore.__file__).parent.rglob("*.py")
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


@every_catalogue
def test_keys_plural_forms_and_placeholders_are_those_of_english(language, domain):
    assert placeholders(language, domain) == placeholders("en", domain)


@every_catalogue
def test_no_entry_is_repeated_empty_or_fuzzy(language, domain):
    entries, texts = parsed(language, domain), forms(language, domain)
    assert len(entries) == len(texts)
    assert [entry.msgid for entry in entries if not entry.translated()] == []
    assert entries.metadata["Language"] == language


@pytest.mark.parametrize("language", ["tr", "da"])
@pytest.mark.parametrize("domain", ["messages", "reference"])
def test_no_sentence_is_left_in_english(language, domain):
    english, translated = forms("en", domain), forms(language, domain)
    same = [key for key, texts in translated.items() if texts == english[key]]
    # One or two words are excused: a name or a term may be the same in both languages.
    assert [key for key in same if english[key][0].count(" ") > 1] == []


def test_no_turkish_suffix_is_attached_to_a_placeholder():
    # A suffix follows the sound of the word before it, which a placeholder does not tell.
    suffixed = re.compile(r"\}[”>]?(?:['’]?\w| [dt][ae]\b)")
    texts = [text for texts in forms("tr", "messages").values() for text in texts]
    assert list(filter(suffixed.search, texts)) == []


def test_every_cause_has_a_message_and_every_message_a_use():
    keys, strings = set(forms("en", "messages")), strings_in_the_code()
    for_rules = {*RULES, *(f"title.{id}" for id in RULE_IDS)}
    assert for_rules - keys == set()
    # These keys are put together from a prefix and a name.
    prefixes = ("refused", "severity", "count", "kind", "verdict", "client", "compared")
    prefixes += ("label", "redirects")
    prefixes += ("unchecked", "brief", "evidence", "advice", "ending", "left-out", "state")
    composed = {f"{prefix}.{name}" for prefix in prefixes for name in strings}
    composed |= {f"refused.{kind}.{limit}" for kind in strings for limit in ("files", "size")}
    composed |= {f"{part}.{key}" for part in ("why", "fix", "many") for key in keys}
    composed |= {f"client.harm.{harm}" for harm in facts.HARMS}
    composed |= {f"client.lead.{name}" for name in (*facts.HARMS, *RULES)}
    composed |= {f"client.{share}-all" for share in strings}
    assert keys - for_rules - strings - composed == set()


def test_reference_has_the_wording_of_every_rule_message_and_source_and_no_other():
    general = ("heading.", "note.", "only.", "kind.", "example.", "search.")
    messages = search_console.messages().values()
    assert {key for key in forms("en", "reference") if not key.startswith(general)} == {
        "topic.search-console",
        *(f"topic.{rule.topic}" for rule in facts.rules().values()),
        *(f"{part}.{id}" for part in ("what", "why", "fix") for id in RULE_IDS),
        *(f"meaning.{message.id}" for message in messages),
        *(f"what.{message.id}" for message in messages if message.steps),
        *(f"step.{step}" for message in messages for step in message.steps),
        *(f"source.{key}" for key in facts.sources()),
    }


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 entries", "1 entry", "2 entries", "50,000 entries"]),
        ("tr", ["0 girdi", "1 girdi", "2 girdi", "50.000 girdi"]),
        ("da", ["0 poster", "1 post", "2 poster", "50.000 poster"]),
    ],
)
def test_plurals_and_numbers_follow_the_language(language, expected):
    words = catalogue(language)
    assert [words.say("count.entries", count=count) for count in (0, 1, 2, 50_000)] == expected


def test_turkish_has_a_plural_where_the_sentence_needs_one():
    singular, plural = (catalogue("tr").say("unchecked.children", count=count) for count in (1, 3))
    assert "bir site haritası" in singular
    assert "3 site haritası" in plural


@pytest.mark.parametrize(
    ("language", "finding", "verdict"),
    [
        ("en", "error: The priority “2” is not between", "not valid (sitemap, 1 entry,"),
        ("tr", "hata: “2” önceliği 0.0 ile 1.0 arasında", "geçersiz (site haritası, 1 girdi,"),
        ("da", "fejl: Prioriteten ”2” ligger ikke mellem", "ugyldigt (sitemap, 1 post,"),
    ],
)
def test_lang_chooses_the_language_of_the_report(language, finding, verdict, tmp_path, capsys):
    path = tmp_path / "sitemap.xml"
    path.write_text(
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'
        "<url><loc>https://example.com/</loc><priority>2</priority></url></urlset>"
    )
    assert main(["check", str(path), "--lang", language]) == 1
    output = capsys.readouterr().out
    assert finding in output
    assert verdict in output
    assert "[priority-range]" in output
