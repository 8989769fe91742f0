"""A folder that is published at an address, and what a static host answers for it."""

from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

from sitemapcore.hosting.answers import Answer, Missing, Page, Redirect, Unknown
from sitemapcore.hosting.build import Build

INDEX_PAGES = ("index.html", "index.htm")


def quoted_path(name: str) -> str:
    """A file's name as an address writes it."""
    return quote(name, safe="/@:!$&'()*+,;=", errors="replace")


class Site(NamedTuple):
    """The folder `root` of a build, published at the address `base`. Both end in a slash."""

    build: Build
    root: str
    base: str
    # Whether a program writes the pages that have no file.
    has_server: bool = False

    def address_of(self, file: str) -> str:
        folder, slash, name = normalize("NFC", file).removeprefix(self.root).rpartition("/")
        path = folder + slash + name * (name not in INDEX_PAGES)
        return self.base + quoted_path(path)

    def answer(self, address: str) -> Answer:
        """For an address in canonical form."""
        if file := self.file_at(address):
            head = self.build.heads[file]
            target = head and head.refresh and head.elsewhere(head.refresh, address)
            return Redirect(target, 200, page=file) if target else Page(file, head)
        if not (names := self._names(address)):
            return Unknown("elsewhere")
        if not self.build.heads:
            return Unknown("no-pages")
        if self.is_behind_link(address):
            return Unknown("link")
        if self.has_server:
            return Unknown("server")
        others = (self.build.by_lower_case.get(name.casefold()) for name in names)
        return Missing(other_case=next(filter(None, others), ""))

    def is_behind_link(self, address: str) -> bool:
        links = self.build.links
        return bool(links) and any(
            f"{name}/".startswith(links) for name in self._names(address)[:1]
        )

    def file_at(self, address: str) -> str | None:
        return next(filter(self.build.heads.__contains__, self._names(address)), None)

    def _names(self, address: str) -> list[str]:
        """The files that could answer. They are only looked up, so none leads out of the folder."""
        path = address.partition("?")[0].partition("#")[0]
        if not f"{path}/".startswith(self.base):
            return []
        path = path[len(self.base) :]
        name = self.root + (normalize("NFC", unquote(path)) if "%" in path else path)
        if not path or path.endswith("/"):
            return [name + index for index in INDEX_PAGES]
        return [name, f"{name}.html", *(f"{name}/{index}" for index in INDEX_PAGES)]
