"""The files of a built site, as far as checking its sitemaps needs them."""

from bisect import bisect_left
from collections.abc import Mapping, Set
from functools import cached_property
from unicodedata import normalize

from sitemapcore.syntax.head import Head


class Build:
    """The names of all the files in some folders, and the head of each page among them."""

    def __init__(self, heads: Mapping[str, Head | None], texts: Mapping[str, str] = {}) -> None:
        # macOS stores a letter and its accent apart.
        self.heads = {normalize("NFC", name): head for name, head in heads.items()}
        # The content of the files that tell a host what to do, such as CNAME.
        self.texts = {normalize("NFC", name): text for name, text in texts.items()}
        # Links that were not followed. Anything may be behind them.
        self.links = tuple(name for name in self.heads if name.endswith("/"))
        self._pages: dict[str, list[tuple[str, Head]]] = {}

    def __contains__(self, name: str) -> bool:
        return normalize("NFC", name) in self.heads

    @cached_property
    def by_lower_case(self) -> Mapping[str, str]:
        return {name.casefold(): name for name in self.heads}

    @cached_property
    def folders(self) -> Set[str]:
        """Those that hold a file directly."""
        return set(map(folder_of_file, self.heads))

    @cached_property
    def _sorted_names(self) -> list[str]:
        return sorted(self.heads)

    def files_in(self, folder: str) -> list[str]:
        """At any depth, in order."""
        names = self._sorted_names
        return names[bisect_left(names, folder) : bisect_left(names, f"{folder}\U0010ffff")]

    def pages_in(self, folder: str) -> list[tuple[str, Head]]:
        if folder not in self._pages:
            names = self.files_in(folder)
            self._pages[folder] = [(name, head) for name in names if (head := self.heads[name])]
        return self._pages[folder]


NO_BUILD = Build({})


def folder_of_file(name: str) -> str:
    """With its slash. It is "" at the top."""
    return name[: name.rfind("/") + 1]
