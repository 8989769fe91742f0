"""The files of a built site and the responses of a recording, as far as a check needs them."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Mapping, Set
from functools import cached_property
from os.path import commonprefix
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, TypeVarTuple, cast
from unicodedata import normalize

from sitemapcore.limits import MAX_REDIRECTS
from sitemapcore.site.head import Head

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


# What the body of a response is. A text sitemap is a "sitemap" too.
Body: TypeAlias = Literal["sitemap", "page", "empty", "other"]


class Response(NamedTuple):
    """What a server answered in a recording."""

    # It is 0 for a request that got no answer.
    status: int
    # Where it redirects to, in canonical form.
    target: str = ""
    # The names and values of the headers that bear on indexing. No other is kept, so none can leak.
    headers: tuple[tuple[str, str], ...] = ()
    head: Head | None = None
    body: Body = "empty"
    # Whether its Content-Type says that it is HTML.
    is_sent_as_html: bool = False
    # Whether it ends before it should.
    is_cut: bool = False
    # Whether a sitemap was sought here in vain, while robots.txt names another address.
    is_wrong_guess: bool = False
    # Whether a redirect in any of the recordings leads here, as one to a login page does.
    is_redirect_end: bool = False
    # When it was recorded, in seconds since 1970, and in which file.
    time: float = 0
    recording: str = ""

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300

    @property
    def is_rushed(self) -> bool:
        """Whether it is a 429 or is cut short, so that only a slower recording can tell more."""
        return self.status == 429 or self.is_cut

    def supersedes(self, other: "Response") -> bool:
        """Whether this response counts in place of another, because it is not the earlier one.

        Within one second, the recording `pages-13` is later than `pages-2`.
        """
        mine, theirs = ((r.time, len(r.recording), r.recording) for r in (self, other))
        return mine >= theirs


class Build:
    """The names of all the files in some folders, and the head of each page among them."""

    def __init__(
        self,
        heads: Mapping[str, Head | None],
        texts: Mapping[str, str] = {},
        responses: Mapping[str, Response] = {},
    ) -> None:
        # macOS stores a letter and its accent apart.
        self.heads = {normalize("NFC", name): head for name, head in heads.items()}
        # The files that tell a host what to do. One that is not in `heads` came by itself.
        self.texts = {normalize("NFC", name): text for name, text in texts.items()}
        # The recorded responses, by address.
        # A sitemap or robots.txt from a recording has its address as its name.
        self.responses = responses
        # Links that were not followed. Anything may be behind them.
        self.links = tuple(name for name in self.heads if name.endswith("/"))
        self._cache: dict[Hashable, Any] = {}

    def __contains__(self, name: str) -> bool:
        return normalize("NFC", name) in self.heads

    def cached(self, make: Callable[["Build", *Arguments], T], *arguments: *Arguments) -> T:
        """The result of `make(self, *arguments)`, which is worked out only once."""
        if (key := (make, *arguments)) not in self._cache:
            self._cache[key] = make(self, *arguments)
        return cast(T, self._cache[key])

    @cached_property
    def without_folders(self) -> "Build":
        """The loose rules and the recordings alone, for a sitemap that is in no folder."""
        loose = {name: text for name, text in self.texts.items() if name not in self.heads}
        return Build({}, loose, self.responses) if self.heads else self

    @cached_property
    def recordings(self) -> Set[str]:
        """The names of the recordings that still have an answer that counts."""
        return {response.recording for response in self.responses.values()}

    @cached_property
    def redirect_ends(self) -> Set[str]:
        """The addresses that were recorded because a redirect leads there, or once did."""
        return {address for address, each in self.responses.items() if each.is_redirect_end}

    @cached_property
    def by_lower_case(self) -> Mapping[str, str]:
        """The name of each file, by that name in small letters."""
        return {name.casefold(): name for name in self.heads}

    @cached_property
    def folders(self) -> Set[str]:
        """The folders that hold a file directly."""
        return set(map(folder_of_file, self.heads))

    @cached_property
    def _sorted_names(self) -> list[str]:
        return sorted(self.heads)

    def files_in(self, folder: str) -> list[str]:
        """The sorted names of the files in a folder, at any depth."""
        names = self._sorted_names
        return names[bisect_left(names, folder) : bisect_left(names, f"{folder}\U0010ffff")]

    def pages_in(self, folder: str) -> list[tuple[str, Head]]:
        return self.cached(_pages_in, folder)

    def recorded_end(self, address: str) -> str:
        """Where the recorded redirects lead from an address. For a loop, that is the address."""
        end = address
        for _ in range(MAX_REDIRECTS + 1):
            if not (end in self.responses and (target := self.responses[end].target)):
                return end
            end = target
        return address

    def final_response(self, address: str) -> Response | None:
        """What is recorded at the end of an address's redirects."""
        return self.responses.get(self.recorded_end(address))


NO_BUILD = Build({})


def _pages_in(build: Build, folder: str) -> list[tuple[str, Head]]:
    return [(name, head) for name in build.files_in(folder) if (head := build.heads[name])]


def folder_of_file(name: str) -> str:
    """The folder that a file is in, with its slash. It is "" at the top."""
    return name[: name.rfind("/") + 1]


def shared_folder(names: list[str]) -> str:
    """The deepest folder that holds all the files."""
    return folder_of_file(commonprefix(names))  # noqa: RUF071


def folders_of(name: str) -> list[str]:
    """The folders that hold a file, from the top, which is "", to its own. Others end in `/`."""
    path = name.replace("\\", "/")
    return ["", *(path[: at + 1] for at, sign in enumerate(path) if sign == "/")]
