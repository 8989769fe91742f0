"""What finishes a relaunch: redirects for the lost addresses, and a recording of unknown ones."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sitemapcore.addresses.pages import one_line
from sitemapcore.compare.comparison import Comparison
from sitemapcore.compare.proposals import namesakes
from sitemapcore.compare.redirect_rules import FILE, redirect_rules
from sitemapcore.compare.relaunch import Relaunch
from sitemapcore.operations.download import free_name, record_command
from sitemapcore.site.build import NO_BUILD, Build
from sitemapcore.values.urls import Url, after_origin
from sitemapcore.wording.catalogue import Catalogue

UNKNOWN_LIST = "old-pages.txt"
_MOST_NOTES = 5
# The advice for those reasons of an unknown address that have a quicker cure than a recording.
_ADVICE = {"no-pages": "give.folder", "hosts": "give.host", "elsewhere": "give.paths"}


class RedirectsFile(NamedTuple):
    """The text to append to `_redirects`, and what the user has to know about it."""

    # The name to save it under, which must not invite overwriting the site's own file.
    name: str
    lines: list[str]
    # How many lost addresses the lines redirect.
    rules: int
    notes: list[str]


def redirects_file(comparison: Comparison, relaunch: Relaunch, words: Catalogue) -> RedirectsFile:
    """The file of redirects, with a rule or a comment for each lost address."""
    found = redirect_rules([*comparison.endings.values()], relaunch)
    lost = comparison.with_fate("lost")
    lines = dict.fromkeys(
        found.rules.get(ending.asked) or f"# {after_origin(ending.asked) or one_line(address)}"
        for address, ending in lost.items()
    )
    notes = [
        words.say(
            f"redirects.{cause}",
            {"rule": rule.text, "file": rule.file, "line": rule.line} if rule else {},
            count=count,
        )
        for (cause, rule), count in Counter(found.obstacles.values()).most_common(_MOST_NOTES)
    ]
    if found.rules and found.other_hosts:
        notes.append(words.say("redirects.other-host", host=", ".join(found.other_hosts)))
    # Appended to a file that lacks its last line break, the first rule would spoil that line.
    start = ["\n"] if lines and found.existing[-1:] not in ("", "\n") else []
    name = "append-to-redirects.txt" if found.existing else FILE
    return RedirectsFile(name, [*start, *(f"{line}\n" for line in lines)], len(found.rules), notes)


def unknown_list(comparison: Comparison) -> Iterator[str]:
    """The lines of the list that wget is to record: the old addresses whose fate is unknown.

    If the new release is only sitemaps, those are all old addresses. The new pages that may be
    proposed for them follow, so that one recording is enough.
    """
    if comparison.relaunch:
        unknown = [ending.asked for ending in comparison.with_fate("unknown").values()]
    else:
        unknown = comparison.old.keys
    recorded = _build(comparison).responses
    new = (a for a in namesakes(unknown, comparison.new.keys) if a not in recorded)
    pages = dict.fromkeys(Url(a).canonical.partition("#")[0] for a in (*unknown, *new))
    return (f"{address}\n" for address in pages if address)


def recording_command(comparison: Comparison) -> str:
    """The wget command that records the addresses in `UNKNOWN_LIST`."""
    name = free_name("old", _build(comparison))
    is_slow = any(it.outcome.reason in ("busy", "cut") for it in comparison.endings.values())
    return record_command(name, list_file=UNKNOWN_LIST, is_slow=is_slow)


def _build(comparison: Comparison) -> Build:
    return comparison.relaunch.crawls[0].site.build if comparison.relaunch else NO_BUILD


def what_to_give(comparison: Comparison, words: Catalogue) -> list[str]:
    """Sentences on what else the user could give, to settle unknown addresses without wget."""
    reasons = {ending.outcome.reason for ending in comparison.with_fate("unknown").values()}
    return [words.say(key) for reason, key in _ADVICE.items() if reason in reasons]
