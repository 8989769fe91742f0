"""Finds the one change that makes nearly all of a sitemap's dead addresses right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.site.answers import Redirect
from sitemapcore.site.site import Site
from sitemapcore.values.urls import after_origin, folder_of, origin_of

Mistake: TypeAlias = Literal["origin", "extra", "lacking", "slash", "start", "ending"]

_ENDING = pattern(r"(?:/|\.\w{2,5})$|$")
_RIGHT_ENDINGS = ("/", ".html", "")
_DEEPEST = 8
_MOST_FOLDERS = 30
_NEARLY_ALL = 0.8


class Rewrite(NamedTuple):
    """Replaces the start and the end of an address."""

    old_start: str
    new_start: str
    old_end: str = ""
    new_end: str = ""

    def applied(self, address: str) -> str:
        """The corrected address, or "" for one that does not have the mistake."""
        old_start, new_start, old_end, new_end = self
        has_new_start = len(new_start) > len(old_start) and address.startswith(new_start)
        if has_new_start or not address.startswith(old_start):
            return ""
        rest = address[len(old_start) :]
        if rest and old_end != new_end and _ending(rest) == old_end:
            rest = rest.removesuffix(old_end) + new_end
        return "" if new_start + rest == address else new_start + rest

    @property
    def mistake(self) -> tuple[Mistake, str]:
        """The kind of mistake that it corrects, and the folder that is extra or lacking, if any."""
        starts = self.old_start, self.new_start
        old, new = (start.removeprefix(origin_of(f"{start}/")) for start in starts)
        if self.old_end != self.new_end:
            return "ending", ""
        if old == new:
            return "origin", ""
        if origin_of(f"{self.old_start}/") != origin_of(self.new_start):
            return "start", ""
        if f"{old}/" == new:
            return "slash", new
        if old.startswith(new):
            return "extra", old[len(new) - 1 :]
        return ("lacking", new[len(old) - 1 :]) if new.startswith(old) else ("start", "")


def _ending(path: str) -> str:
    match = _ENDING.search(path)
    return match[0] if match else ""


def find_rewrite(
    site: Site, origin: str, sample: Sequence[str], is_one_enough: bool = False
) -> Rewrite | None:
    """The change that corrects nearly all dead addresses of `sample`, if there is one.

    Most of the sample is on `origin`. A single address may come right by chance, so two are needed
    unless `is_one_enough`.
    """
    listed = [address for address in sample if address.startswith(f"{origin}/")]
    dead = list(filter(site.lacks, listed))
    if 2 * len(dead) <= len(listed):
        return move_to(site, origin)
    # `fit` is the number of files that the best change leads to.
    best, fit = None, 0
    for rewrite in _candidates(site, origin, dead):
        files = {site.file_at(rewrite.applied(address)) for address in dead} - {None}
        if len(files) > fit:
            best, fit = rewrite, len(files)
    least = 1 if is_one_enough or origin_of(site.base) != origin else 2
    if fit >= max(least, _NEARLY_ALL * len(set(dead))):
        return best
    return move_to(site, origin)


def redirected_ending(site: Site, sample: Sequence[str]) -> tuple[str, str] | None:
    """The commonest change of ending by which a host sends listed addresses to their own files."""
    changes = Counter(
        (_ending(address), _ending(answer.target))
        for on_host in site.on_each_host()
        for address in sample
        if isinstance(answer := on_host.answer(address), Redirect)
        and (file := site.file_at(address))
        and file == site.file_at(answer.target)
    )
    return next((change for change, _ in changes.most_common(1)), None)


def move_to(site: Site, origin: str) -> Rewrite | None:
    """The change from the listed origin to the site's, or None if they are the same."""
    true_origin = origin_of(site.base)
    return Rewrite(f"{origin}/", f"{true_origin}/") if origin and origin != true_origin else None


def _candidates(site: Site, origin: str, dead: list[str]) -> Iterator[Rewrite]:
    """The changes that may correct the dead addresses. The simplest come first."""
    path = after_origin(site.base)
    # The first three parts of an address are its scheme, an empty one and its host.
    shared = Counter(
        "/".join(parts[:depth]) + "/"
        for parts in (folder_of(address).split("/")[:-1] for address in dead)
        for depth in range(3, min(len(parts), 3 + _DEEPEST) + 1)
    )
    starts = [start for start, count in shared.items() if count >= _NEARLY_ALL * len(dead)]
    starts = list(dict.fromkeys([origin + path, *starts, origin + path[:-1]]))
    inside = (
        folder.removeprefix(site.root)
        for folder in site.build.folders
        if folder.startswith(site.root)
    )
    tops = sorted({folder.partition("/")[0] for folder in inside} - {""})[:_MOST_FOLDERS]
    ending = Counter(map(_ending, dead)).most_common(1)[0][0]
    yield from (Rewrite(start, site.base) for start in starts)
    for new_end in _RIGHT_ENDINGS:
        yield from (
            Rewrite(start, site.base, ending, new_end) for start in starts if new_end != ending
        )
    for top in tops:
        yield from (Rewrite(start, f"{site.base}{top}/") for start in starts[:-1])
