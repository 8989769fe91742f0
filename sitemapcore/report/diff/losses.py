"""What becomes of a relaunch's old addresses, in words."""

from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias, get_args

from sitemapcore.compare.comparison import Comparison
from sitemapcore.compare.relaunch import Ending
from sitemapcore.report.legible import legible
from sitemapcore.site.answers import Missing
from sitemapcore.values.urls import origin_of
from sitemapcore.wording.catalogue import Catalogue

# The fates as the reader is shown them, the worst first. Temporary moves stand apart.
LossGroup: TypeAlias = Literal["lost", "unknown", "temporary", "gone", "redirected"]
GROUPS: tuple[LossGroup, ...] = get_args(LossGroup)

# With these reasons only the page itself is unknown, so it helps to say whether it is still listed.
_PAGE_IS_ABSENT = ("no-pages", "server", "not-recorded")


class Loss(NamedTuple):
    """One lost address, under its old spelling."""

    address: str
    # Such as "404" or "301 → 404". It is "" if it is not known.
    status: str
    reason: str
    # The page of the new release that has its name, or "".
    proposal: str


class Losses(NamedTuple):
    """What a relaunch has lost."""

    # Such as "11 of 33 old addresses are lost."
    sentence: str
    lost: list[Loss]


def losses(comparison: Comparison, words: Catalogue, name_of: Callable[[str], str] = str) -> Losses:
    """The lost addresses and the sentence on them. `name_of` gives the name to show for a file."""
    lost = [
        Loss(address, status_of(ending), reason_of(ending, words, name_of), ending.proposal)
        for address, ending in comparison.with_fate("lost").items()
    ]
    return Losses(headline(comparison, words), lost)


def headline(comparison: Comparison, words: Catalogue) -> str:
    """The sentence on how many old addresses are lost or, given only sitemaps, no longer listed."""
    total = comparison.total
    if not comparison.relaunch:
        removed = comparison.counts["removed"]
        key = "relaunch.removed" if removed else "relaunch.none-removed"
        return words.say(key, count=removed, total=total)
    fates = Counter(ending.fate for ending in comparison.endings.values())
    lost, unknown = fates["lost"], fates["unknown"]
    if lost and unknown:
        return words.say("relaunch.lost-and-unknown", count=lost, total=total, unknown=unknown)
    if unknown:
        return words.say("relaunch.unknown", count=unknown, total=total)
    if lost:
        return words.say("relaunch.lost", count=lost, total=total)
    return words.say("relaunch.none-lost", count=total)


def group_of(ending: Ending) -> LossGroup | None:
    """The group under which an old address is shown, or None if it is kept as it is."""
    if ending.fate == "kept":
        return None
    return "temporary" if ending.temporary else ending.fate


def status_of(ending: Ending) -> str:
    """The status of the address and, after any redirects, that at their end."""
    redirects, _, answer = ending.outcome.trail
    statuses = [*(step.status for step in redirects[:1]), answer.status]
    return " → ".join(str(status) for status in statuses if status)


def reason_of(ending: Ending, words: Catalogue, name_of: Callable[[str], str] = str) -> str:
    """Where the address leads, what is there, and the rule that is behind it."""
    parts = [_way(ending, words), _end(ending, words)]
    if rule := ending.rule:
        parts.append(words.say("ending.rule", file=name_of(rule.file), line=rule.line))
    return "; ".join(part for part in parts if part)


def seen_from(ending: Ending, address: str) -> str:
    """An address as it is shown beside the old one: only its path, if they share their origin."""
    origin = origin_of(ending.asked)
    return legible(address.removeprefix(origin) if address.startswith(f"{origin}/") else address)


def is_only_unseen(ending: Ending) -> bool:
    """Whether the address is still listed, and unknown only because its page was not given."""
    outcome = ending.outcome
    is_plain = not (outcome.trail.redirects or ending.rule)
    return ending.is_listed and is_plain and outcome.reason in _PAGE_IS_ABSENT


def _way(ending: Ending, words: Catalogue) -> str:
    """The phrase for the address's redirects, or "" if there is none to tell."""
    redirects, end, _ = ending.outcome.trail
    target = seen_from(ending, end)
    if not redirects or ending.outcome.reason == "loop":
        return ""
    if ending.leaves_site:
        return words.say("ending.away", target=target)
    if not ending.temporary:
        return words.say("ending.redirect", target=target)
    step, host = ending.temporary
    key = "ending.temporary-on" if host else "ending.temporary"
    return words.say(key, target=target, status=str(step.status), host=host)


def _end(ending: Ending, words: Catalogue) -> str:
    """The phrase for what is found at the end of the redirects, or "" if that needs no telling."""
    outcome, answer = ending.outcome, ending.outcome.trail.answer
    if ending.leaves_site or outcome.reason == "redirect":
        return ""
    if outcome.reason == "missing" and isinstance(answer, Missing):
        return words.say(f"ending.{_kind_of_missing(answer, ending)}")
    said = words.say(f"ending.{outcome.reason}", canonical=seen_from(ending, outcome.canonical))
    if outcome.reason in _PAGE_IS_ABSENT:
        return f"{words.say('ending.listed' if ending.is_listed else 'ending.unlisted')}; {said}"
    return said


def _kind_of_missing(answer: Missing, ending: Ending) -> str:
    if answer.shows_home:
        return "home"
    if answer.shows_error_page:
        return "error-page"
    if answer.is_empty:
        return "empty"
    if not answer.is_gone:
        return "error"
    if answer.status == 410:
        return "gone"
    if ending.outcome.trail.redirects or answer.rule:
        return "missing"
    return "listed-missing" if ending.is_listed else "no-rule"
