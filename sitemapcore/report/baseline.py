"""The findings of an earlier JSON report. They are known by rule and address, never by line."""

import json
import posixpath
from collections import Counter
from collections.abc import Iterable, Sequence

from sitemapcore.findings import Rule
from sitemapcore.hosting.build import shared_folder
from sitemapcore.operations.refusal import Refusal


class Baseline:
    """It remembers which of its findings a check has met again."""

    def __init__(self, files: Iterable[tuple[str, Iterable[tuple[str, str | None]]]]) -> None:
        """For each file: its name, and the rule and address of each of its findings."""
        self._files = {_plain(name): list(findings) for name, findings in files}
        findings = [(name, *f) for name, found in self._files.items() for f in found]
        self.rules = {rule for _, rule, _ in findings}
        # Each is a rule with an address or, if it has none, with the name of its file.
        self._known = Counter((rule, address or name) for name, rule, address in findings)
        self._firsts = {(rule, name): address or name for name, rule, address in findings}
        self._met: set[tuple[str, str]] = set()
        self._old_names: dict[str, str] = {}

    @classmethod
    def from_json(cls, content: bytes, name: str) -> "Baseline":
        try:
            return cls(
                (file["name"], [(f["rule"], f.get("address")) for f in file["findings"]])
                for file in json.loads(content)["files"]
            )
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise Refusal("baseline", file=name) from error

    def compare_with(self, names: Sequence[str]) -> None:
        """Pairs the files of a check with these. The site may have been given by another path."""
        by_path = dict(zip(_within_site([*self._files]), self._files, strict=True))
        plain = [*map(_plain, names)]
        self._old_names = {
            name: full if full in self._files else by_path.get(path, full)
            for name, full, path in zip(names, plain, _within_site(plain), strict=True)
        }

    def knows(self, rule: Rule, address: str | None, file: str) -> bool:
        about = address or self._old_names[file]
        if rule.told == "once":
            # It stands at the first of many entries, and a new entry may have come before that.
            about = self._firsts.get((rule.id, self._old_names[file]), about)
        self._met.add((rule.id, about))
        return (rule.id, about) in self._known

    @property
    def gone(self) -> Counter[str]:
        """By rule, how many findings were not met again."""
        gone: Counter[str] = Counter()
        for key, times in self._known.items():
            gone[key[0]] += times * (key not in self._met)
        return +gone


def _plain(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _within_site(names: list[str]) -> list[str]:
    shared = shared_folder(names)
    return [name.removeprefix(shared) for name in names]
