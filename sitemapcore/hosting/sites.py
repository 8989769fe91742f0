"""A site that is published at an address, and what its host answers."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

from sitemapcore.hosting.answers import Answer, Missing, Page, Redirect, Trail, Unknown
from sitemapcore.hosting.build import Build
from sitemapcore.hosting.choice import Host
from sitemapcore.limits import MAX_REDIRECTS
from sitemapcore.syntax.head import Head

INDEX_PAGES = ("index.html", "index.htm")


def quoted_path(name: str) -> str:
    """A file's name as an address writes it."""
    return quote(name, safe="/@:!$&'()*+,;=", errors="replace")


class Site(NamedTuple):
    """The folder `root` of a build, published at the address `base`. Both end in a slash.

    A recording answers first, and then the folder with its host's rules. Where several hosts are
    possible, the mildest of their answers counts, so that a warning holds on all of them.
    """

    build: Build
    root: str
    base: str
    hosts: tuple[Host, ...] = ()
    # Whether a program writes the pages that have no file.
    has_server: bool = False
    # Without the folder, the addresses that may have a file. None stands for all of them.
    listed: Set[str] | None = None

    @property
    def has_answers(self) -> bool:
        """Whether there are pages, rules or a recording."""
        return bool(self.build.heads or self.build.responses or self.rule_files)

    @property
    def rule_files(self) -> list[str]:
        return list(dict.fromkeys(file for host in self.hosts for file in host.files))

    def pages(self) -> list[tuple[str, Head]]:
        """Those in the folder or, without one, those in the recording."""
        recorded = self.build.responses.items()
        return self.build.pages_in(self.root) or [
            (address, head)
            for address, (status, _, _, head) in recorded
            if head and status == 200 and address.startswith(self.base)
        ]

    def address_of(self, file: str) -> str:
        if file in self.build.responses:
            return file
        folder, slash, name = normalize("NFC", file).removeprefix(self.root).rpartition("/")
        path = folder + slash + name * (name not in INDEX_PAGES)
        return self.base + quoted_path(path)

    def answer(self, address: str) -> Answer:
        """For an address in canonical form."""
        answer = self._answer(address, self.hosts[0] if self.hosts else None)
        if len(self.hosts) < 2 or (isinstance(answer, Page) and not answer.has_noindex_header):
            return answer
        trail = self.follow(address)
        return trail.redirects[0] if trail.redirects else trail.answer

    def answers(self, addresses: Sequence[str]) -> dict[int, Answer]:
        """By index. With nothing but rules, those that no rule is about are left out."""
        if self.build.heads or self.build.responses:
            return dict(enumerate(map(self.answer, addresses)))
        suspects = {at for host in self.hosts for at in host.provider.suspects(addresses)}
        return {at: self.answer(addresses[at]) for at in sorted(suspects)}

    def follow(self, address: str) -> Trail:
        """Goes through all redirects."""
        trails = (self._follow(address, host) for host in self.hosts or (None,))
        return min(trails, key=_harm)

    def file_at(self, address: str) -> str | None:
        """The file that at least some hosts would serve, were there no rules."""
        heads = self.build.heads
        return next(filter(heads.__contains__, self._names(address)), None) if heads else None

    def lacks(self, address: str) -> bool:
        """Whether no file, link, rule or recording accounts for an address."""
        if not self.build.heads or self.file_at(address) or address in self.build.responses:
            return False
        answer = self.answer(address)
        if isinstance(answer, Unknown):
            return answer.why in ("elsewhere", "server") and not answer.rule
        return isinstance(answer, Missing) and not answer.rule

    def _follow(self, address: str, host: Host | None) -> Trail:
        redirects: list[Redirect] = []
        seen = {address}
        while isinstance(answer := self._answer(address, host), Redirect):
            redirects.append(answer)
            address = answer.target
            if address in seen or len(redirects) > MAX_REDIRECTS:
                break
            seen.add(address)
        return Trail(tuple(redirects), address, answer)

    def _answer(self, address: str, host: Host | None) -> Answer:
        answer = self._served(address, host)
        if isinstance(answer, Page) and (head := answer.head) and head.refresh:
            target = head.elsewhere(head.refresh, address)
            return Redirect(target, 200, page=answer.file) if target else answer
        return answer

    def _served(self, address: str, host: Host | None) -> Answer:
        build = self.build
        if build.responses and (response := build.responses.get(address.partition("#")[0])):
            if response.target:
                return Redirect(response.target, response.status)
            if response.status != 200:
                return Missing(response.status)
            file = self.file_at(address) or address.partition("#")[0]
            return Page(file, response.head, response.has_noindex_header)
        if host and address:
            may_have_file = not build.heads and (self.listed is None or address in self.listed)
            answer = host.provider.answer(address.partition("#")[0], may_have_file)
            if not isinstance(answer, Missing | Unknown) or answer.rule:
                return answer
        elif found := self.file_at(address):
            return Page(found, build.heads[found])
        return self._without_file(address)

    def _without_file(self, address: str) -> Missing | Unknown:
        build, names = self.build, list(self._names(address))
        if not (names and build.heads):
            is_recording = build.responses and not build.heads
            return Unknown("not-recorded" if is_recording else "no-pages" if names else "elsewhere")
        if f"{names[0]}/".startswith(build.links):
            return Unknown("link")
        if self.has_server:
            return Unknown("server")
        others = (build.by_lower_case.get(name.casefold()) for name in names)
        return Missing(near=self.file_at(address) or next(filter(None, others), ""))

    def _names(self, address: str) -> Iterator[str]:
        """The files that could answer. They are only looked up, so none leads out of the folder."""
        path = address.partition("?")[0].partition("#")[0]
        if not f"{path}/".startswith(self.base):
            return
        path = path[len(self.base) :]
        name = self.root + (normalize("NFC", unquote(path)) if "%" in path else path)
        if path and not path.endswith("/"):
            yield name
            yield f"{name}.html"
            name += "/"
        for index in INDEX_PAGES:
            yield name + index


def _harm(trail: Trail) -> tuple[int, bool, bool]:
    """Orders the answers of several hosts to one address, from the mildest to the worst."""
    end, first = trail.answer, trail.redirects[0] if trail.redirects else None
    is_hidden = isinstance(end, Page) and end.has_noindex_header
    if not first:
        return (
            (0 if isinstance(end, Page) else 1 if isinstance(end, Unknown) else 3),
            is_hidden,
            False,
        )
    # A host's own habit says nothing of the others, so their lack of a page counts before it.
    is_habit = not (first.rule or first.page)
    return 4 if is_habit else 2, isinstance(end, Missing | Redirect), is_hidden
