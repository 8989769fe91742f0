"""The rule reference, for the terminal, the page and docs/rules.md.

Its facts are in `reference.toml` and its wording in `locales/*/reference.po`. As a program it
prints JSON for the page's build or, given `markdown`, the text of docs/rules.md.
"""

import json
import sys
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from textwrap import fill, indent
from typing import Any, NamedTuple, TypedDict

# A rule is declared when its module is imported, which a check does for this one only at need.
import sitemapcore.rules.robots_file  # noqa: F401
from sitemapcore.findings import RULES, Severity
from sitemapcore.operations.refusal import Refusal
from sitemapcore.patterns import pattern
from sitemapcore.report.catalogue import LANGUAGES, Language, catalogue
from sitemapcore.report.results import Safety

_WIDTH = 78
# What Markdown would take for HTML, or a link checker for a link.
_CODE = pattern(r"<[\w:]+>|&#?\w+;|\b(?:https?://|www\.)\S*[\w/]")


class Citation(TypedDict):
    title: str
    url: str


class Wording(NamedTuple):
    topic: str
    title: str
    what: str
    why: str
    fix: str


class RulePage(NamedTuple):
    id: str
    topic: str
    bad: str
    good: str
    sources: Sequence[Citation]
    search_console: Sequence[str]
    fix: Safety | None = None
    xsd: bool = False
    heuristic: bool = False

    @property
    def severity(self) -> Severity:
        return RULES[self.id].severity

    def wording(self, language: Language) -> Wording:
        text = catalogue(language, "reference").template
        return Wording(
            topic=text(f"topic.{self.topic}"),
            title=catalogue(language).say(f"title.{self.id}"),
            what=text(f"what.{self.id}"),
            why=text(f"why.{self.id}") + (f" {text('note.heuristic')}" if self.heuristic else ""),
            fix=text(f"fix.{self.id}"),
        )

    def prose(self, language: Language) -> dict[str, str]:
        """The paragraphs by heading, with the sentences that the page adds for itself."""
        text, wording = catalogue(language, "reference").template, self.wording(language)
        return {
            text("heading.what"): wording.what,
            text("heading.why"): wording.why + (f" {text('note.xsd')}" if self.xsd else ""),
            text("heading.fix"): wording.fix + (f" {text(f'note.{self.fix}')}" if self.fix else ""),
        }


@cache
def _facts() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def search_console() -> dict[str, list[str]]:
    """Each message with the rules that find its causes: none, if that needs the network."""
    return dict(_facts()["search-console"])


@cache
def entries() -> dict[str, RulePage]:
    """By rule, in the order of their topics."""
    sources, messages = _facts()["sources"], search_console()
    return {
        id: RulePage(
            id=id,
            topic=topic,
            search_console=[message for message, ids in messages.items() if id in ids],
            **own | {"sources": [sources[key] for key in own.get("sources", ())]},
        )
        for topic, rules in _facts()["rules"].items()
        for id, own in rules.items()
    }


def require_rules(ids: Iterable[str]) -> None:
    for id in set(ids) - {rule.id for rule in RULES.values()}:
        raise Refusal("rule", rule=id)


def explanation(rule_id: str, language: Language) -> str:
    """One rule, for a terminal."""
    require_rules([rule_id])
    entry = entries()[rule_id]
    text = catalogue(language, "reference").template
    sections = {
        heading: fill(paragraph, _WIDTH, break_long_words=False, break_on_hyphens=False)
        for heading, paragraph in entry.prose(language).items()
    } | {
        text("heading.bad"): entry.bad,
        text("heading.good"): entry.good,
        text("heading.search-console"): "\n".join(entry.search_console),
        text("heading.sources"): "\n".join(f"{s['title']}\n  {s['url']}" for s in entry.sources),
    }
    severity = catalogue(language).say(f"severity.{entry.severity}")
    parts = (f"{heading}\n{indent(body, '  ')}" for heading, body in sections.items() if body)
    return "\n\n".join([f"{entry.id} ({severity}): {entry.wording(language).title}", *parts])


def as_json() -> str:
    return json.dumps(
        [
            {
                "id": entry.id,
                "severity": entry.severity,
                "fix": entry.fix,
                "xsd": entry.xsd,
                "bad": entry.bad,
                "good": entry.good,
                "sources": entry.sources,
                "searchConsole": entry.search_console,
                "text": {language: entry.wording(language)._asdict() for language in LANGUAGES},
            }
            for entry in entries().values()
        ]
    )


_INTRODUCTION = """\
# Rules

<!-- Generated: python -m sitemapcore.report.reference markdown > docs/rules.md -->

Every rule of the validator. `sitemapcore explain RULE --lang en|tr|da` prints one, and the page has
them all under Rules. The Turkish and Danish texts are model-translated. To change this file, edit
`reference.toml` or `locales/*/reference.po` in `sitemapcore/report/` and generate it again.

An **error** breaks XML, the protocol or a stated requirement of an extension. A **warning** is very
likely a mistake. A **note** is for information. Where one cause of a rule has another severity, the
rule's text says so.

A **safe** fix keeps the meaning, and `sitemapcore fix` applies it. A **suggested** fix guesses or
removes data; `sitemapcore fix --suggested` takes those that mend errors and remove no address.
The index gives the best fix that a rule can offer; a particular finding may get a lesser one,
or none.

## Examples

Most examples are fragments. The tests complete each to a file and check it with the clock at
2 November 2026.

| Notation | Meaning |
|---|---|
| `# name` | The lines below are that file. An address is where it is published (`--url`). |
| `{text × 3}` | The text three times, with `№` counting from 1. |
| `{U+200B}`, `{0xE9}` | One invisible character; one raw byte. |
| `$ command` | The file that the command makes of a valid sitemap. |"""

_SEARCH_CONSOLE = """\
## Search Console messages

The messages of the Sitemaps report that need no network, with the rules that find their causes.
Their wording is second-hand, from retellings of Google's help page. The pairing is ours, made from
those descriptions and not by submitting files."""

_NEEDS_NETWORK = """\
These need the network, so no rule stands for them. The same goes for the status "Couldn't fetch",
which is not about the file's content."""


def as_markdown() -> str:
    return "\n\n".join(_blocks())


def _blocks() -> Iterator[str]:
    rules, messages = entries().values(), search_console()
    yield _INTRODUCTION
    yield "## Index"
    yield _table(
        ("Rule", "Title", "Severity", "Best fix"),
        ((_link(e.id), e.wording("en").title, _severity(e), e.fix or "none") for e in rules),
    )
    yield _SEARCH_CONSOLE
    yield _table(
        ("Message", "Rules"),
        ((_marked(text), ", ".join(map(_link, ids))) for text, ids in messages.items() if ids),
    )
    yield _NEEDS_NETWORK
    yield "\n".join(f"- {message}" for message, ids in messages.items() if not ids)
    for topic, members in groupby(rules, lambda entry: entry.wording("en").topic):
        yield f"## {topic}"
        for entry in members:
            yield from _section(entry)


def _section(entry: RulePage) -> Iterator[str]:
    text = catalogue("en", "reference").template
    yield f"### {entry.id}"
    yield f"{entry.wording('en').title} ({_severity(entry)})"
    for heading, paragraph in entry.prose("en").items():
        yield f"**{heading}.** {_marked(paragraph)}"
    for key, example in (("bad", entry.bad), ("good", entry.good)):
        if example:
            yield f"{text(f'heading.{key}')}:\n\n```xml\n{example}\n```"
    for key, items in (
        ("search-console", [_marked(message) for message in entry.search_console]),
        ("sources", [f"[{source['title']}]({source['url']})" for source in entry.sources]),
    ):
        if items:
            yield f"**{text(f'heading.{key}')}.** {'; '.join(items)}"


def _severity(entry: RulePage) -> str:
    return catalogue("en").say(f"severity.{entry.severity}")


def _link(rule_id: str) -> str:
    return f"[{rule_id}](#{rule_id})"


def _marked(text: str) -> str:
    return _CODE.sub(r"`\g<0>`", text)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


if __name__ == "__main__":
    output = as_markdown() if sys.argv[1:] == ["markdown"] else as_json()
    sys.stdout.buffer.write(f"{output}\n".encode())
