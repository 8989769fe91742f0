"""The first screen of a client's report: what search engines get from the site today."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, get_args

from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import INFO
from sitemapcore.report.client.causes import Problem
from sitemapcore.report.client.harm import WIDE, Inventory
from sitemapcore.report.client.public_names import PublicNames
from sitemapcore.report.verdict import Assessment, headline
from sitemapcore.rules.pages.built_files import NOT_LISTED
from sitemapcore.site.states import FOUND, LOST
from sitemapcore.values.urls import origin_of, site_of
from sitemapcore.wording.catalogue import Catalogue

if TYPE_CHECKING:
    from sitemapcore.compare.comparison import Comparison

# The colour of the first screen. It follows the harm, since a wrong date is an error too: the
# whole site is lost, most of its pages are affected, some are, or none is and the verdict decides.
Tone: TypeAlias = Literal["closed", "grave", "losing", "flawed", "partial", "passed"]


class Summary(NamedTuple):
    """The verdict for a client."""

    tone: Tone
    lead: str
    # The sentences that follow it, in smaller type.
    sequel: str
    # Whether pages that can be indexed suffer from the worst problem, so that their state misleads.
    is_overshadowed: bool = False


class _Harms(NamedTuple):
    """What costs a site some of its pages."""

    # The problems with the worst harm, if that reaches beyond single entries, and their pages.
    wide: list[Problem]
    affected: set[str]
    # The pages that are dead or hidden.
    lost: set[str]
    # The problems that can cost a page, and those of their pages that are not counted above.
    risky: list[Problem]
    at_risk: set[str]

    @classmethod
    def of(cls, problems: Sequence[Problem], inventory: Inventory) -> "_Harms":
        wide = [it for it in problems if it.harm in WIDE and it.harm == problems[0].harm]
        risky = [it for it in problems if it.harm == "pages"]
        affected, at_risk = (set[str]().union(*(it.pages for it in some)) for some in (wide, risky))
        lost = {page for page, outcome in inventory.outcomes.items() if outcome.state in LOST}
        return cls(wide, affected, lost, risky, at_risk - affected - lost)


def site_name(files: FileSet) -> str:
    """The host that most of the pages are published on, or "" if no address is readable."""
    hosts: Counter[str] = Counter()
    for document, setting in files.settings.items():
        base = setting.publication.location.site.base if setting.publication else setting.address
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
    if (harms := _Harms.of(problems, inventory)).wide or harms.lost or harms.risky:
        outcomes = filter(None, map(inventory.outcomes.get, harms.affected))
        is_overshadowed = any(outcome.state in FOUND for outcome in outcomes)
        lead = _joined(_sentences(harms, total, names, words))
        return Summary(_tone(harms, assessment, total), lead, said, is_overshadowed)
    tone: Tone = "flawed" if assessment.verdict in ("failed", "warned") else assessment.verdict
    sequel = _what_remains(problems, words)
    if has_checked_pages(assessment):
        return Summary(tone, said, _joined(sequel))
    if not total:
        return Summary(tone, _joined([words.say("client.lead.readable"), said]), _joined(sequel))
    readable = words.say("client.lead.readable-pages", count=total)
    # Where the pages have states, the headline says already that none was checked.
    unseen = "" if assessment.pages else words.say("client.pages-unseen")
    return Summary(tone, readable, _joined([*sequel, unseen, said]))


def with_relaunch(summary: Summary, comparison: "Comparison", sentence: str) -> Summary:
    """Lost old addresses come before anything but harm to the listed pages."""
    fates = Counter(ending.fate for ending in comparison.endings.values())
    tone, lead, sequel, _ = summary
    if not fates["lost"]:
        tone = "partial" if tone == "passed" and fates["unknown"] else tone
        return summary._replace(tone=tone, sequel=_joined([sequel, sentence]))
    of_losses: Tone = "grave" if 2 * fates["lost"] > comparison.total else "losing"
    if tone in ("flawed", "partial", "passed"):
        return Summary(of_losses, sentence, _joined([lead, sequel]))
    worse = min(tone, of_losses, key=get_args(Tone).index)
    return summary._replace(tone=worse, lead=_joined([lead, sentence]))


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


def _sentences(harms: _Harms, total: int, names: PublicNames, words: Catalogue) -> Iterator[str]:
    if harms.wide:
        yield _wide_harm(harms.wide, names, words)
        yield _share("affects", len(harms.affected), total, words)
    if harms.lost - harms.affected:
        yield _share("lost", len(harms.lost), total, words)
    yield _share("at-risk", len(harms.at_risk), total, words)
    if not (harms.wide or harms.lost or harms.at_risk):
        yield words.say("client.lead.pages")


def _tone(harms: _Harms, assessment: Assessment, total: int) -> Tone:
    harmed = len(harms.affected | harms.lost | harms.at_risk)
    if assessment.verdict != "failed" or (total and 2 * harmed <= total):
        return "losing"
    is_site_lost = len(harms.lost) == total > 0 or any(it.harm == "site" for it in harms.wide)
    return "closed" if is_site_lost else "grave"


def _share(what: str, pages: int, total: int, words: Catalogue) -> str:
    if not pages:
        return ""
    key = f"client.{what}-all" if pages == total else f"client.{what}"
    return words.say(key, count=pages, total=total)


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
