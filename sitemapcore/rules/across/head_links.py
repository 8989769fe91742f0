"""Runs the hreflang rules on the links in the heads of the listed pages."""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from sitemapcore.findings import WARNING, WHOLE, Fault, rule
from sitemapcore.hosting.answers import Answer, Missing, Page
from sitemapcore.hosting.build import Build
from sitemapcore.hosting.sites import Site
from sitemapcore.hosting.states import FOUND, Crawl, Outcome
from sitemapcore.rules.across import hreflang_links as rules
from sitemapcore.rules.across.hreflang_links import DEFAULT, LinkFaults, Links, language_of
from sitemapcore.rules.across.linking import linking_entries
from sitemapcore.rules.fields import languages
from sitemapcore.rules.fields.url_gates import HREF_NOT_ABSOLUTE
from sitemapcore.rules.view import Entries

NO_PAGE = rule("hreflang-target-missing", WARNING)
CONTRADICTION = rule("hreflang-head-differs", WARNING)
OTHER_LANGUAGE = CONTRADICTION.variant("language")

# A fault in a page leaves the sitemap valid, and is told in other words. A repeat is harmless.
_IN_HEAD = {
    cause.message: cause.variant(name, WARNING)
    for cause, name in (
        (languages.HREFLANG_SYNTAX, "head"),
        (languages.HREFLANG_LANGUAGE, "head"),
        (languages.HREFLANG_SCRIPT, "head-script"),
        (languages.HREFLANG_REGION, "head"),
        (HREF_NOT_ABSOLUTE, "head"),
        (rules.CONFLICT, "head"),
        (rules.DISAGREEMENT, "heads"),
        (rules.ALL_THE_SAME, "head"),
        (rules.NO_SELF, "head"),
        (rules.NO_RETURN, "head"),
        (rules.NO_LINKS_BACK, "head-no-links"),
        (rules.FALLS_BACK_HOME, "head-home"),
    )
} | {cause.message: cause for cause in (NO_PAGE, CONTRADICTION, OTHER_LANGUAGE)}
_NO_LINKS = Links((), ())


class HeadFault(NamedTuple):
    """A fault in the head of the page that the address with that number lists."""

    # It is equal for all the pages from which one slip shows.
    cause: Hashable
    page: str
    number: int
    fault: Fault


class _Heads:
    """The links in a site's heads. Each target is the one address that stands for its page."""

    def __init__(self, build: Build, site: Site) -> None:
        self._site = site
        self.are_any = any(head.alternates for _, head in site.pages())
        self._targets: dict[str, str] = {"": ""}
        self._links: dict[str, Links] = {}
        # For each target, the page there, or why there is none.
        self.answers: dict[str, Answer] = {}

    def target(self, address: str) -> str:
        if address not in self._targets:
            _, end, answer = Crawl(self._site).outcome(address).trail
            target = self._site.address_of(answer.file) if isinstance(answer, Page) else end
            self._targets[address], self.answers[target] = target, answer
        return self._targets[address]

    def links(self, page: str) -> Links | None:
        """None if the files do not show them."""
        answer = self.answers.get(page)
        if not (isinstance(answer, Page) and (head := answer.head)):
            return None
        if page not in self._links:
            codes = tuple(rules.usual_code(code) for code, _ in head.alternates)
            targets = (self.target(head.resolved(link, page)) for _, link in head.alternates)
            self._links[page] = Links(codes, tuple(targets))
        return None if head.is_shell and not head.alternates else self._links[page]


def head_faults(entries: Entries, site: Site, known: Mapping[int, Outcome]) -> list[HeadFault]:
    if not (heads := site.build.cached(_Heads, site)).are_any:
        return []
    listed, found = entries.addresses, []
    in_sitemap = {entry.page: entry.links for entry in entries.cached(linking_entries)}
    for index, outcome in known.items():
        number, address = listed.numbers[index], listed.meanings[index]
        redirects, _, answer = outcome.trail
        if redirects or not (isinstance(answer, Page) and answer.head and answer.head.alternates):
            continue
        page, written = heads.target(address), answer.head.alternates
        # Search engines do not read the links of a page that they leave out.
        if not ((outcome.behind or outcome).state in FOUND and (links := heads.links(page))):
            continue
        codes, targets = in_sitemap.get(address, _NO_LINKS)
        ours = Links(codes, tuple(map(heads.target, targets)))
        told = set()
        for cause, at, fault in _judge(page, links, written, ours, heads):
            if (broken := _IN_HEAD.get(fault.rule.message)) and broken not in told:
                told.add(broken)
                link = {"hreflang": written[at][0], "target": written[at][1], "file": answer.file}
                placed = broken.at(WHOLE, **{**fault.params, **link})
                found.append(HeadFault((broken, cause), address, number, placed))
    return found


def _judge(
    page: str, links: Links, written: tuple[tuple[str, str], ...], in_sitemap: Links, heads: _Heads
) -> Iterator[tuple[Hashable, int, Fault]]:
    """Each fault with its cause and its link. What the sitemap says too is judged there."""
    known = set(zip(*in_sitemap, strict=True))
    for at, (code, link) in enumerate(written):
        if (links.codes[at], links.targets[at]) not in known:
            for fault in languages.hreflang_faults(code, WHOLE):
                yield (code, links.targets[at]), at, fault
        if not link.lower().startswith(("https://", "http://")):
            # Search engines ignore such links, so nothing more follows from them.
            yield page, at, HREF_NOT_ABSOLUTE.at(WHOLE)
            return
    if set(zip(*links, strict=True)) == known:
        return
    for at, fault in _against_sitemap(links, in_sitemap):
        yield links.targets[at], at, fault
    for at, fault in rules.faults_within(page, links, [code for code, _ in written]):
        yield links, at, fault
    if rules.lacks_self(page, links) and page not in in_sitemap.targets:
        yield page, 0, rules.NO_SELF.at(WHOLE)
    for target in dict.fromkeys(links.targets):
        if target != page and target not in in_sitemap.targets:
            yield from _judge_pair(page, links, target, heads)


def _judge_pair(
    page: str, links: Links, target: str, heads: _Heads
) -> Iterator[tuple[Hashable, int, Fault]]:
    answer, theirs = heads.answers.get(target), heads.links(target)
    if isinstance(answer, Missing) and answer.is_gone:
        yield target, links.targets.index(target), NO_PAGE.at(WHOLE)
    elif theirs is None or theirs == links:
        return
    elif page in theirs.targets:
        for at, fault in rules.disagreements(links, theirs, target):
            yield frozenset((links.targets[at], fault.params["other"])), at, fault
    elif "" not in theirs.targets:
        for at, fault in rules.unreturned(page, links, target, bool(theirs.codes)):
            yield (
                (page if fault.rule.message == rules.FALLS_BACK_HOME.message else target),
                at,
                fault,
            )


def _against_sitemap(links: Links, in_sitemap: Links) -> LinkFaults:
    """Links that only one of the two has add up. A region more or less is no contradiction."""
    for at, fault in rules.disagreements(links, in_sitemap, ""):
        yield at, CONTRADICTION.at(WHOLE, other=fault.params["other"])
        return
    named: dict[str, list[str]] = {}
    for code, target in zip(*in_sitemap, strict=True):
        named.setdefault(target, []).extend([code] if code != DEFAULT else [])
    for at, (code, target) in enumerate(zip(*links, strict=True)):
        theirs = named.get(target) if target and code != DEFAULT else None
        if theirs and language_of(code) not in map(language_of, theirs):
            yield at, OTHER_LANGUAGE.at(WHOLE, code=theirs[0])
