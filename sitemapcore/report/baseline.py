"""The findings of an earlier JSON report. They are recognised by rule and address, not by line."""

import json
import posixpath
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sitemapcore.addresses.states import LostPages
from sitemapcore.engine.fileset import FileSet
from sitemapcore.engine.placing import PlacedFault
from sitemapcore.findings import ERROR, SEVERITIES, Severity
from sitemapcore.patterns import pattern
from sitemapcore.refusal import Refusal
from sitemapcore.rules.pages.page_states import objecting_rule
from sitemapcore.site.build import shared_folder

# An address in a message, without the punctuation that may follow it.
_ADDRESS = pattern(r"https?://[^\s“”]*[^\s“”.,;:]")


class Known(NamedTuple):
    """A finding of the earlier report."""

    rule: str
    address: str | None
    severity: Severity = ERROR
    message: str = ""


class Baseline:
    """Tells the new findings of a check from the known ones, and counts those that have gone.

    A finding is known only if it is no more severe than it was, and has not come to cost its page.
    Of those without an address, a file may have as many as it had.
    """

    def __init__(
        self, files: Iterable[tuple[str, Iterable[Known]]], lost: Iterable[str] | None
    ) -> None:
        """`files` has the name and the findings of each file in the earlier report.

        `lost` has those of their addresses that were dead or hidden, or is None if it does not say.
        """
        self._lost_before = None if lost is None else set(lost)
        self._lost_now: LostPages | None = None
        self._names: list[str] = []
        self._old_names: dict[str, str] = {}
        # The known findings by rule and address.
        self._at_address: dict[tuple[str, str], list[Known]] = {}
        # The known findings by rule and file name.
        self._in_file: dict[tuple[str, str], list[Known]] = {}
        for name, findings in files:
            file = _plain(name)
            self._names.append(file)
            for known in (Known(*finding) for finding in findings):
                self._in_file.setdefault((known.rule, file), []).append(known)
                if known.address:
                    key = known.rule, known.address
                    self._at_address.setdefault(key, []).append(known)
        self.rules = {rule for rule, _ in self._in_file}
        # For a key of either table: how many of its known findings the check has met again.
        self._met: dict[tuple[str, str], int] = {}

    @classmethod
    def from_json(cls, content: bytes, name: str) -> "Baseline":
        try:
            report = json.loads(content)
            files = ((file["name"], map(_known, file["findings"])) for file in report["files"])
            return cls(files, report.get("lost"))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise Refusal("baseline", file=name) from error

    def compare_with(self, files: FileSet) -> None:
        """Pairs a check's files with the earlier ones, even if the site now has another path."""
        names = [document.name for document in files.reported]
        by_path = dict(zip(_within_site(self._names), self._names, strict=True))
        plain, old = [*map(_plain, names)], set(self._names)
        self._old_names = {
            name: full if full in old else by_path.get(path, full)
            for name, full, path in zip(names, plain, _within_site(plain), strict=True)
        }
        self._lost_now = None if self._lost_before is None else LostPages(files)

    def known_among(self, found: Sequence[tuple[PlacedFault, str | None]], file: str) -> set[int]:
        """The indexes of those faults that the earlier report has too.

        `found` has a file's faults of one rule, each with its address.
        """
        known, without_address = set(), {}
        for at, (fault, address) in enumerate(found):
            # What is told once stands at the first of many entries, and that may be another now.
            if not address or fault.rule.told == "once":
                without_address[at] = fault
                continue
            key = self._key(fault, address)
            if earlier := self._at_address.get(key):
                self._met[key] = len(earlier)
                is_no_graver = any(
                    old.severity in _at_least(fault.rule.severity) for old in earlier
                )
                if is_no_graver and not self._costs_page_now(fault, address):
                    known.add(at)
        return known | self._known_by_count(without_address, file)

    def _costs_page_now(self, fault: PlacedFault, address: str) -> bool:
        """Whether the fault is why a page is dead or hidden that was not so before."""
        if not self._lost_now or address in (self._lost_before or ()):
            return False
        outcome = self._lost_now.outcome(address)
        rule = outcome and objecting_rule(outcome)
        return bool(rule and rule.id == fault.rule.id)

    def _key(self, fault: PlacedFault, address: str) -> tuple[str, str]:
        """The rule and address under which the earlier report would have this fault.

        Version 0.3.0 reported a head's missing return link at the other of the two pages.
        """
        key = fault.rule.id, address
        if fault.rule.id != "hreflang-no-return" or key in self._at_address:
            return key
        at_other_end = fault.rule.id, str(fault.params.get("page"))
        messages = (old.message for old in self._at_address.get(at_other_end, ()))
        is_quoted = any(fault.params.get("target") in _ADDRESS.findall(text) for text in messages)
        return at_other_end if is_quoted else key

    def _known_by_count(self, faults: dict[int, PlacedFault], file: str) -> set[int]:
        """The indexes of the known faults among those that have no address to be recognised by.

        Each earlier finding of the rule in that file accounts for one of them.
        """
        if not faults:
            return set()
        key = next(iter(faults.values())).rule.id, self._old_names[file]
        is_told_once = any(fault.rule.told == "once" for fault in faults.values())
        earlier = [old for old in self._in_file.get(key, ()) if is_told_once or not old.address]
        self._met[key] = min(len(earlier), len(faults))
        quoted = {address for old in earlier for address in _ADDRESS.findall(old.message)}

        def looks_new(at: int) -> tuple[bool, int]:
            """Sorts faults that an earlier message quotes first, so that the new ones are left."""
            params, severity = faults[at].params, faults[at].rule.severity
            subject = params.get("target", params.get("value"))
            return subject not in quoted, SEVERITIES.index(severity)

        known, unused = set(), Counter(old.severity for old in earlier)
        for at in sorted(faults, key=looks_new):
            if fitting := [old for old in _at_least(faults[at].rule.severity) if unused[old]]:
                unused[fitting[-1]] -= 1
                known.add(at)
        return known

    @property
    def gone(self) -> Counter[str]:
        """By rule, how many findings were not met again."""
        gone: Counter[str] = Counter()
        for (rule, _), findings in self._in_file.items():
            gone[rule] += len(findings)
        for (rule, _), count in self._met.items():
            gone[rule] -= count
        return +gone


def _known(finding: dict[str, str]) -> Known:
    """Reads a finding of a JSON report. Raises `ValueError` for an unknown severity."""
    severity = SEVERITIES[SEVERITIES.index(finding.get("severity", ERROR))]
    return Known(finding["rule"], finding.get("address"), severity, str(finding.get("message", "")))


def _at_least(severity: Severity) -> tuple[Severity, ...]:
    """This severity and the graver ones, the gravest first."""
    return SEVERITIES[: SEVERITIES.index(severity) + 1]


def _plain(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _within_site(names: list[str]) -> list[str]:
    shared = shared_folder(names)
    return [name.removeprefix(shared) for name in names]
