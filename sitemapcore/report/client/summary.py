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

# The colour of the first screen. It follows the harm and not the severity, since even a wrong date
# is an error.
Tone: TypeAlias = Literal[
    # The whole site is lost.
    "closed",
    # Most of its pages are affected.
    "grave",
    # Some of its pages are affected.
    "losing",
    # With the last three no page is affected, and the verdict decides.
    "flawed",
    "partial",
    "passed",
]


class Summary(NamedTuple):
    """The verdict for a client."""

    tone: Tone
    lead: str
    # The sentences that follow it, in smaller type.
    sequel: str
    # Whether the worst problem affects indexable pages, so that the chart of states looks too good.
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
        affected = {page for problem in wide for page in problem.pages}
        at_risk = {page for problem in risky for page in problem.pages}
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
    """The first screen. `problems` must be sorted by their harm, the worst first."""
    said, total = headline(assessment, words), len(inventory.pages)
    harms = _Harms.of(problems, inventory)
    if harms.wide or harms.lost or harms.risky:
        outcomes = (inventory.outcomes[page] for page in harms.affected & inventory.outcomes.keys())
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
    """Adds the `sentence` on a relaunch. Lost old addresses lead, unless listed pages are lost."""
    fates = Counter(ending.fate for ending in comparison.endings.values())
    tone, lead, sequel, _ = summary
    if not fates["lost"]:
        tone = "partial" if tone == "passed" and fates["unknown"] else tone
        return summary._replace(tone=tone, sequel=_joined([sequel, sentence]))
    of_losses: Tone = "grave" if 2 * fates["lost"] > comparison.total else "losing"
    if tone in ("flawed", "partial", "passed"):
        return Summary(of_losses, sentence, _joined([lead, sequel]), is_overshadowed=True)
    worse = min(tone, of_losses, key=get_args(Tone).index)
    return summary._replace(tone=worse, lead=_joined([lead, sentence]))


def _what_remains(problems: Sequence[Problem], words: Catalogue) -> list[str]:
    """The sentences on lesser problems, for a site that loses none of its listed pages."""
    faults = {problem.harm for problem in problems if problem.group.severity != INFO}
    sentences = [words.say("client.details")] if faults and faults <= {"details", "minor"} else []
    unlisted = (problem for problem in problems if problem.group.rule == NOT_LISTED.id)
    return sentences + [words.say("client.unlisted", count=len(it.pages)) for it in unlisted]


def has_checked_pages(assessment: Assessment) -> bool:
    return any(n for state, n in (assessment.pages or {}).items() if state != "unchecked")


def _wide_harm(worst: Sequence[Problem], names: PublicNames, words: Catalogue) -> str:
    """The sentence on a harm that reaches beyond single entries.

    The catalogue's sentence for the cause is preferred, then that for the rule, then that for the
    harm.
    """
    files = list({document: None for problem in worst for document in problem.files})
    harm, rule = worst[0].harm, worst[0].rule
    own = words.parts("client.lead", rule.message, rule.id)
    is_of_one = harm != "unreadable" or len(files) == 1
    key = own[0] if own and is_of_one else f"client.lead.{harm}"
    params = worst[0].causes[0].findings[0].fault.params
    return words.say(key, params, file=names.of(files[0].name), count=len(files))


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
    """The sentence on how many pages suffer in one way, or "" if none does."""
    if not pages:
        return ""
    key = f"client.{what}-all" if pages == total else f"client.{what}"
    return words.say(key, count=pages, total=total)


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(sentence for sentence in sentences if sentence)
