"""The first screen of a client's report: what search engines get from the site today."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import ERROR, INFO
from sitemapcore.hosting.states import FOUND, LOST
from sitemapcore.report.causes import Problem
from sitemapcore.report.harm import WIDE, Inventory
from sitemapcore.report.public_names import PublicNames
from sitemapcore.report.verdict import Assessment, headline
from sitemapcore.rules.across.built_pages import NOT_LISTED
from sitemapcore.syntax.urls import origin_of, site_of
from sitemapcore.wording.catalogue import Catalogue

# The colour of the first screen. It follows the harm, since a wrong date is an error too.
Tone: TypeAlias = Literal["grave", "losing", "flawed", "partial", "passed"]


class Summary(NamedTuple):
    """The verdict for a client."""

    tone: Tone
    lead: str
    # The sentences that follow it, in smaller type.
    sequel: str
    # Whether pages that can be indexed suffer from the worst problem, so that their state misleads.
    is_overshadowed: bool = False


def site_name(files: FileSet) -> str:
    """The host that most of the pages are published on, or "" if no address is readable."""
    hosts: Counter[str] = Counter()
    for document, setting in files.settings.items():
        base = setting.publication.location.site.base if setting.publication else ""
        if base.startswith("http"):
            hosts[site_of(origin_of(base))] += document.entries
    return max(hosts, key=hosts.__getitem__, default="")


def summarise(
    assessment: Assessment,
    problems: Sequence[Problem],
    inventory: Inventory,
    names: PublicNames,
    words: Catalogue,
) -> Summary:
    """`problems` are in the order of their harm."""
    said, total = headline(assessment, words), len(inventory.pages)
    if problems and problems[0].harm in WIDE:
        worst = [problem for problem in problems if problem.harm == problems[0].harm]
        affected = set[str]().union(*(problem.pages for problem in worst))
        lead = [_wide_harm(worst, names, words), _share("affects", len(affected), total, words)]
        outcomes = filter(None, map(inventory.outcomes.get, affected))
        is_grave = worst[0].group.severity == ERROR
        is_overshadowed = any(outcome.state in FOUND for outcome in outcomes)
        return Summary("grave" if is_grave else "losing", _joined(lead), said, is_overshadowed)
    if loss := _loss(assessment, problems, inventory, words):
        return loss._replace(sequel=said)
    tone: Tone = "flawed" if assessment.verdict in ("failed", "warned") else assessment.verdict
    sequel = _what_remains(problems, words)
    if has_checked_pages(assessment):
        return Summary(tone, said, _joined(sequel))
    if not total:
        return Summary(tone, _joined([words.say("client.lead.readable"), said]), _joined(sequel))
    readable = words.say("client.lead.readable-pages", count=total)
    return Summary(tone, readable, _joined([*sequel, words.say("client.pages-unseen"), said]))


def _what_remains(problems: Sequence[Problem], words: Catalogue) -> list[str]:
    """For a site that loses none of its listed pages."""
    faults = {problem.harm for problem in problems if problem.group.severity != INFO}
    sentences = [words.say("client.details")] if faults and faults <= {"details", "minor"} else []
    unlisted = (problem for problem in problems if problem.group.rule == NOT_LISTED.id)
    return sentences + [words.say("client.unlisted", count=len(it.pages)) for it in unlisted]


def has_checked_pages(assessment: Assessment) -> bool:
    return any(n for state, n in (assessment.pages or {}).items() if state != "unchecked")


def _wide_harm(worst: Sequence[Problem], names: PublicNames, words: Catalogue) -> str:
    """The catalogue may have a sentence for the very cause or its rule, or else has the harm's."""
    files = list({document: None for problem in worst for document in problem.files})
    harm, rule = worst[0].harm, worst[0].rule
    own = words.parts("client.lead", rule.message, rule.id)
    is_of_one = harm != "unreadable" or len(files) == 1
    key = own[0] if own and is_of_one else f"client.lead.{harm}"
    return words.say(key, file=names.of(files[0].name), count=len(files))


def _loss(
    assessment: Assessment, problems: Sequence[Problem], inventory: Inventory, words: Catalogue
) -> Summary | None:
    """For the pages that are lost by their states, and those that a finding puts at risk."""
    lost = {page for page, outcome in inventory.outcomes.items() if outcome.state in LOST}
    harmful = [problem for problem in problems if problem.harm == "pages"]
    if not (lost or harmful):
        return None
    at_risk = set[str]().union(*(problem.pages for problem in harmful)) - lost
    total = len(inventory.pages)
    lead = [_share("lost", len(lost), total, words), _share("at-risk", len(at_risk), total, words)]
    is_grave = assessment.verdict == "failed" and 2 * (len(lost) + len(at_risk)) > total
    said = _joined(lead) or words.say("client.lead.pages")
    return Summary("grave" if is_grave else "losing", said, "")


def _share(what: str, pages: int, total: int, words: Catalogue) -> str:
    if not pages:
        return ""
    key = f"client.{what}-all" if pages == total else f"client.{what}"
    return words.say(key, count=pages, total=total)


def _joined(sentences: Sequence[str]) -> str:
    return " ".join(filter(None, sentences))
