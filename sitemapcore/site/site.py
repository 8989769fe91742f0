"""A site that is published at an address, and what its host answers."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

from sitemapcore.limits import MAX_REDIRECTS
from sitemapcore.patterns import pattern
from sitemapcore.site.answers import Answer, Missing, Redirect, Served, Trail, Unknown, has_no_file
from sitemapcore.site.build import Build
from sitemapcore.site.choice import Host
from sitemapcore.site.head import Head
from sitemapcore.site.recorded import failing_robots_status, recorded_answer
from sitemapcore.values.iso_codes import is_locale

INDEX_PAGES = ("index.html", "index.htm")
# An error page has one of these names, at the top of the site or of a language.
_ERROR_PAGE = pattern(
    r"(?:(?P<language>[^/]+)/)?_?(?P<name>40[0134]|410|50[023x]|not-found|error|offline)"
    r"(?:\.html?|\.php|\.aspx?|/)?"
)


def quoted_path(name: str) -> str:
    """A file's name as an address writes it."""
    return quote(name, safe="/@:!$&'()*+,;=", errors="replace")


def lacks_slash(address: str, file: str) -> bool:
    """Whether an address names a folder without its slash, and the folder's index page answers."""
    path = address.partition("?")[0].partition("#")[0]
    return file.endswith("/index.html") and not path.endswith(("/", "/index.html", "/index"))


class Site(NamedTuple):
    """The folder `root` of a build, published at the address `base`. Both end in a slash.

    A recording answers first, and then the folder with its host's rules. `states.py` says what the
    answers mean for a search engine.
    """

    build: Build
    root: str
    base: str
    hosts: tuple[Host, ...] = ()
    # Whether a program writes the pages that have no file.
    has_server: bool = False
    # If only the host's rules are at hand: the addresses that may have a file. None means all.
    listed: Set[str] | None = None

    @property
    def has_answers(self) -> bool:
        """Whether there are pages, rules or a recording."""
        return bool(self.build.heads or self.build.responses or self.rule_files)

    @property
    def rule_files(self) -> list[str]:
        return list(dict.fromkeys(file for host in self.hosts for file in host.files))

    def pages(self) -> list[tuple[str, Head]]:
        """The name and head of each page in the folder or, without one, in the recording."""
        recorded = self.build.responses.items()
        return self.build.pages_in(self.root) or [
            (address, response.head)
            for address, response in recorded
            if response.head and address.startswith(self.base)
        ]

    def address_of(self, file: str) -> str:
        if file in self.build.responses:
            return file
        folder, slash, name = normalize("NFC", file).removeprefix(self.root).rpartition("/")
        path = folder + slash if name in INDEX_PAGES else folder + slash + name
        return self.base + quoted_path(path)

    def error_page_name(self, address: str) -> str:
        """The name that marks an address as the site's error page, such as "404", or else ""."""
        path = address.removeprefix(self.base).partition("?")[0]
        match = _ERROR_PAGE.fullmatch(path.lower())
        if not match or (match["language"] and not is_locale(match["language"])):
            return ""
        return match["name"]

    @property
    def robots_is_failing(self) -> bool:
        """Whether a recording shows a server error for robots.txt."""
        return failing_robots_status(self.build, self.base) is not None

    def on_each_host(self) -> list["Site"]:
        """The site as each of its possible hosts would serve it."""
        return [self._replace(hosts=(host,)) for host in self.hosts] or [self]

    def may_know(self, addresses: Sequence[str]) -> Sequence[int]:
        """The indexes of the addresses that may have a known answer.

        With rules but no pages, those are the few that a rule might match.
        """
        if self.build.heads or self.build.responses or self.listed is not None:
            return range(len(addresses))
        return sorted({at for host in self.hosts for at in host.provider.suspects(addresses)})

    def answer(self, address: str) -> Answer:
        """What the host answers to an address in canonical form.

        The answer is unknown if the possible hosts give different kinds of answer.
        """
        answer = self._answer(address, self.hosts[0] if self.hosts else None)
        for other in self.hosts[1:]:
            if type(self._answer(address, other)) is not type(answer):
                return Unknown("hosts")
        return answer

    def follow(self, address: str) -> Trail:
        """Follows an address through its redirects, until they end, loop or are too many."""
        redirects: list[Redirect] = []
        seen = {address}
        while isinstance(answer := self.answer(address), Redirect):
            redirects.append(answer)
            address = answer.target
            if address in seen or len(redirects) > MAX_REDIRECTS:
                break
            seen.add(address)
        return Trail(tuple(redirects), address, answer)

    def file_at(self, address: str) -> str | None:
        """The file that at least some hosts would serve, were there no rules."""
        heads = self.build.heads
        return next(filter(heads.__contains__, self._names(address)), None) if heads else None

    def has_no_file(self, address: str) -> bool:
        return has_no_file(self.answer(address))

    def lacks(self, address: str) -> bool:
        """Whether no file, link, rule or recording accounts for an address."""
        if not self.build.heads or self.file_at(address) or address in self.build.responses:
            return False
        answers = (self._answer(address, host) for host in self.hosts or (None,))
        return all(map(_is_lack, answers))

    def _answer(self, address: str, host: Host | None) -> Answer:
        """One host's answer, where a page that refreshes redirects and an empty one is missing."""
        answer = self._served(address, host)
        if not isinstance(answer, Served):
            return answer
        if answer.refresh_header and (target := Head().elsewhere(answer.refresh_header, address)):
            return Redirect(target, answer.status, answer.rule)
        head = answer.head
        if head and head.refresh and (target := head.elsewhere(head.refresh, address)):
            return Redirect(target, answer.status, page=answer.file)
        return Missing(answer.status) if head and head.is_empty else answer

    def _served(self, address: str, host: Host | None) -> Answer:
        """What the recording, the host or else the bare folder gives, before a page is read."""
        build, requested = self.build, address.partition("#")[0]
        if response := build.responses.get(requested):
            return recorded_answer(response, self.file_at(address) or requested)
        if host and address:
            may_have_file = not build.heads and (self.listed is None or address in self.listed)
            answer = host.provider.answer(requested, may_have_file)
            if not _is_lack(answer):
                return answer
            lack = self._without_file(address)
            if isinstance(answer, Missing) and isinstance(lack, Missing):
                return answer._replace(near=lack.near)
            return lack
        if found := self.file_at(address):
            return Served(found, build.heads[found])
        return self._without_file(address)

    def _without_file(self, address: str) -> Missing | Unknown:
        """The answer for an address at which the folder serves no file."""
        build, names = self.build, list(self._names(address))
        if not (names and build.heads):
            if build.responses and not build.heads:
                return Unknown("not-recorded")
            return Unknown("no-pages" if names else "elsewhere")
        if any(f"{name}/".startswith(build.links) for name in names):
            return Unknown("link")
        if self.has_server:
            return Unknown("server")
        others = (build.by_lower_case.get(name.casefold()) for name in names)
        return Missing(near=self.file_at(address) or next((name for name in others if name), ""))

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


def _is_lack(answer: Answer) -> bool:
    """Whether an answer says no more than that the folder has no such file."""
    if isinstance(answer, Unknown):
        return answer.why in ("elsewhere", "server") and not answer.rule
    return isinstance(answer, Missing) and not answer.rule
