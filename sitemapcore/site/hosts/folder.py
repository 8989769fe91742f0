"""A published folder. Each host has its own habits in finding the file for a path."""

from collections.abc import Sequence
from typing import Protocol
from unicodedata import normalize
from urllib.parse import unquote

from sitemapcore.patterns import pattern
from sitemapcore.site.answers import Answer, HostRule, Missing, Redirect, Served, Unknown
from sitemapcore.site.build import Build
from sitemapcore.values.urls import origin_of

MISSING = Missing()
ELSEWHERE = Unknown("elsewhere")
_SLASHES = pattern("//+")


class Provider(Protocol):
    """What one host answers. The function `read` in each host's module makes one."""

    @property
    def unread(self) -> Sequence[HostRule]:
        """The rules that could not be read, or that this host drops."""

    def answer(self, address: str, may_have_file: bool = False) -> Answer:
        """What the host answers to an address in canonical form. A redirect is not followed.

        With `may_have_file`, a rule that a file would beat does not apply.
        """

    def suspects(self, addresses: Sequence[str]) -> Sequence[int]:
        """The indexes of the addresses that a rule might decide even if they have a file."""


class PublishedFolder:
    """The folder `root` of a build, published at the address `base` by a host without rules."""

    unread: Sequence[HostRule] = ()
    # The status of the redirect that adds or drops a slash. None where the host serves both forms.
    slash_status: int | None = 301

    def __init__(self, build: Build, root: str, base: str) -> None:
        self.build, self.root = build, root
        self.origin = origin_of(base)
        self.base_path = base[len(self.origin) :]

    def answer(self, address: str, may_have_file: bool = False) -> Answer:
        origin, path, query = self.split(address)
        return self.serve(path, query) if origin == self.origin else ELSEWHERE

    def suspects(self, addresses: Sequence[str]) -> Sequence[int]:
        return ()

    def split(self, address: str) -> tuple[str, str, str]:
        """The origin, the path, and the query with its question mark."""
        query = ""
        if "?" in address or "#" in address:
            address, mark, query = address.partition("#")[0].partition("?")
            query = mark + query
        slash = address.find("/", len("https://"))
        return address[:slash], address[slash:], query

    def serve(self, path: str, query: str = "") -> Answer:
        """What the host answers to a path on the site's origin, without any rules."""
        if path.startswith(self.base_path):
            name = path[len(self.base_path) :]
            if "//" in path:
                name = _SLASHES.sub("/", name).removeprefix("/")
            name = self.root + (normalize("NFC", unquote(name)) if "%" in name else name)
            found = self.find(path, name) or self.not_found(name)
        elif f"{path}/" == self.base_path:
            # This is the site's own folder, without its slash.
            found = self.base_path if self.slash_status else self.serve(self.base_path)
        else:
            return ELSEWHERE
        if isinstance(found, str):
            return Redirect(self.origin + found + query, self.slash_status or 301)
        return found

    def find(self, path: str, name: str) -> Answer | str | None:
        """The answer, or the path that the host redirects to. `name` is the path in the build."""
        raise NotImplementedError

    def not_found(self, name: str) -> Answer:
        """The answer where the host finds no file."""
        return MISSING

    def page(self, name: str) -> Served | None:
        """The answer that serves the file of this name, or None if there is no such file."""
        heads = self.build.heads
        return Served(name, heads[name]) if name in heads else None

    def index(self, folder: str) -> Served | None:
        """The answer that serves a folder's index page, or None if it has none."""
        return self.page(f"{folder}index.html") or self.page(f"{folder}index.htm")
