"""The reference as Markdown, for docs/rules.md."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from sitemapcore.patterns import pattern
from sitemapcore.reading import search_console
from sitemapcore.reference import facts
from sitemapcore.reference.articles import Article, Section, articles
from sitemapcore.reference.texts import text
from sitemapcore.wording.catalogue import catalogue

# What Markdown would take for HTML, or a link checker for a link.
_CODE = pattern(r"<[\w:]+>|&#?\w+;|\b(?:https?://|www\.)\S*[\w/]")

_INTRODUCTION = """\
# Rules

<!-- Generated: python -m sitemapcore.reference > docs/rules.md -->

Every rule of the validator, and what to do about each [message of Search
Console](#search-console-messages). `sitemapcore explain RULE-OR-MESSAGE --lang en|tr|da` prints
one, and the page has them all under Rules. The Turkish and Danish texts are model-translated. To
change this file, edit the TOML files in `sitemapcore/reference/` or
`sitemapcore/wording/locales/*/reference/`, and generate it again.

An **error** breaks XML, the protocol or a stated requirement of an extension. A **warning** is very
likely a mistake. A **note** is for information. Where one cause of a rule has another severity, the
rule's text says so.

A **safe** fix keeps the meaning, and `sitemapcore fix` applies it. A **suggested** fix guesses
or drops a value; `sitemapcore fix --suggested` takes those that mend errors. A **removal** takes
an address out. The index gives every kind that a rule can offer; a particular finding gets one
of them, or none. Safe fixes that would take a file past 50 MiB are only suggested.

Most examples are fragments. The tests complete each to a file and check it with the clock at
2 November 2026."""

_MESSAGES = """\
## Search Console messages

Each message with the rules that find its causes, the most likely first. One that needs the
network, or is only a summary, has steps to try.

The wording is second-hand, from retellings of Google's help page and from site owners' reports.
Some minor messages could not be confirmed from a source. The pairing is ours, made from those
descriptions and not by submitting files. Google's Turkish and Danish wording is known for most
reasons in the report on page indexing, but for few messages of the Sitemaps report. The search
finds the others by their key words, such as those for "invalid" and "date"."""


def as_markdown() -> str:
    return "\n\n".join(_blocks())


def _blocks() -> Iterator[str]:
    english = articles("en")
    yield _INTRODUCTION
    yield "## Index"
    yield _table(
        ("Rule", "Title", "Severity", "Fixes"),
        (
            (_link(id), english[id].title, _severity(english[id]), ", ".join(rule.fixes) or "none")
            for id, rule in facts.rules().items()
        ),
    )
    yield _MESSAGES
    yield _table(
        ("Message", "Meaning", "See"),
        (
            (
                _marked("; ".join([*message.headings, *message.turkish, *message.danish])),
                _marked(text(f"meaning.{id}", "en")),
                ", ".join(map(_link, [id] if message.steps else message.see)),
            )
            for id, message in search_console.messages().items()
            if message.headings
        ),
    )
    for topic, members in groupby(english.values(), lambda article: article.topic):
        yield f"## {topic}"
        for article in members:
            yield f"### {article.id}"
            yield f"{article.title} ({_severity(article)})" if article.severity else article.title
            yield from map(_section, article.sections)


def _section(section: Section) -> str:
    heading, form, items = section
    if form in ("bad", "good"):
        examples = (f"{_marked(label)}\n\n{_fenced(example)}".lstrip() for example, label in items)
        return "\n\n".join([f"{heading}:", *examples])
    if form == "steps":
        steps = (f"{number}. {_marked(step.text)}" for number, step in enumerate(items, 1))
        return "\n".join([f"**{heading}.**\n", *steps])
    if form == "articles":
        parts = [_link(id) for id, _ in items]
    else:
        parts = [f"[{label}]({content})" if label else _marked(content) for content, label in items]
    return f"**{heading}.** {(' ' if form == 'prose' else '; ').join(parts)}"


def _fenced(example: str) -> str:
    return f"```{'xml' if '<' in example else 'text'}\n{example}\n```"


def _severity(article: Article) -> str:
    return catalogue("en").say(f"severity.{article.severity}")


def _link(id: str) -> str:
    return f"[{id}](#{id})"


def _marked(prose: str) -> str:
    """Puts backticks around tags, entities and addresses."""
    return _CODE.sub(r"`\g<0>`", prose)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
