"""Runs the hreflang rules on the links in the heads of the listed pages."""

from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sitemapcore.findings import WARNING, WHOLE, Fault, rule
from sitemapcore.rules.sitemap import hreflang as rules
from sitemapcore.rules.sitemap.hreflang import (
    DEFAULT,
    LinkFaults,
    Links,
    language_of,
    linking_entries,
)
from sitemapcore.rules.values import languages
from sitemapcore.rules.values.url_gates import HREF_NOT_ABSOLUTE
from sitemapcore.rules.view import Entries
from sitemapcore.site.answers import Answer, Missing, Served
from sitemapcore.site.build import Build
from sitemapcore.site.site import Site
from sitemapcore.site.states import FOUND, Crawl, Outcome

NO_PAGE = rule("hreflang-target-missing", WARNING)
CONTRADICTION = rule("hreflang-head-differs", WARNING)
OTHER_LANGUAGE = CONTRADICTION.variant("language")
LANGUAGES_DIFFER = rules.CONFLICT.variant("head-languages")

# The variant under which each fault is reported for a head. It is only a warning, since the sitemap
# stays valid. A fault that is not here, such as a repeated link, does no harm in a head.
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
} | {cause.message: cause for cause in (NO_PAGE, CONTRADICTION, OTHER_LANGUAGE, LANGUAGES_DIFFER)}
# These show from one page, but have to be mended in the page that its link leads to.
_IN_TARGET = (rules.NO_RETURN.message, rules.NO_LINKS_BACK.message)
_NO_LINKS = Links((), ())


class _Slip(NamedTuple):
    """A fault as it is seen from one page. Several pages may show the same one."""

    # A key that is equal for all the pages which show this same fault.
    cause: Hashable
    # The index of the link in that page's head.
    link: int
    fault: Fault


class HeadFault(NamedTuple):
    """A fault that shows from the head of a listed page."""

    cause: Hashable
    # The address under which that page is listed.
    address: str
    # The file that has to be mended. It is another if that one lacks a link back.
    file: str
    fault: Fault


class BlockHeads(NamedTuple):
    """What the heads show for the addresses of one block."""

    faults: list[HeadFault]
    # For the file of each listed page, the first address that lists it.
    addresses: dict[str, str]


class _Heads:
    """The hreflang links in a site's heads. All addresses of one page are made one target."""

    def __init__(self, build: Build, site: Site) -> None:
        self._site = site
        # A recording and a host's rules may also send the links in a header.
        has_headers = bool(build.responses or site.rule_files)
        self.may_have_links = has_headers or any(head.alternates for _, head in site.pages())
        self._targets: dict[str, str] = {"": ""}
        self._links: dict[str, Links] = {}
        # For each target, the page there, or why there is none.
        self.answers: dict[str, Answer] = {}

    def target(self, address: str) -> str:
        """The one address that stands for the page to which an address leads."""
        if address not in self._targets:
            _, end, answer = Crawl(self._site).outcome(address).trail
            # A host's rule may serve any file at any address. Such an address stands for itself.
            file = answer.file if isinstance(answer, Served) else None
            is_spelling = file and file == self._site.file_at(end)
            target = self._site.address_of(file) if file and is_spelling else end
            self._targets[address], self.answers[target] = target, answer
        return self._targets[address]

    def links(self, page: str) -> Links | None:
        """The links in the head of a target, or None if the files do not show them."""
        answer = self.answers.get(page)
        if not (isinstance(answer, Served) and (head := answer.head)):
            return None
        if page not in self._links:
            codes = tuple(rules.usual_code(code) for code, _ in head.alternates)
            targets = (self.target(head.resolved(link, page)) for _, link in head.alternates)
            self._links[page] = Links(codes, tuple(targets))
        return None if head.is_shell and not head.alternates else self._links[page]


def judge_heads(entries: Entries, site: Site, known: Mapping[int, Outcome]) -> BlockHeads:
    """Checks the links in the heads of the pages that a block lists.

    `known` has the outcomes of the block's addresses, by their indexes.
    """
    block = BlockHeads([], {})
    if not (heads := site.build.cached(_Heads, site)).may_have_links:
        return block
    in_sitemap = {entry.page: entry.links for entry in entries.cached(linking_entries)}
    for index, outcome in known.items():
        address, answer = entries.addresses.meanings[index], outcome.trail.answer
        if not isinstance(answer, Served):
            continue
        block.addresses.setdefault(answer.file, address)
        # Search engines do not read the links of a page that they leave out.
        if not outcome.trail.redirects and (outcome.behind or outcome).state in FOUND:
            block.faults.extend(
                _of_page(address, answer, in_sitemap.get(address, _NO_LINKS), heads)
            )
    return block


def told_at(blocks: Sequence[BlockHeads], listed: Container[str]) -> dict[str, list[Fault]]:
    """The faults to report at each listed address. One that several pages show comes once."""
    firsts: dict[Hashable, HeadFault] = {}
    for block in blocks:
        for found in block.faults:
            firsts.setdefault(found.cause, found)
    if not firsts:
        return {}
    addresses: dict[str, str] = {}
    for block in reversed(blocks):
        addresses |= block.addresses
    told: dict[str, list[Fault]] = {}
    for found in firsts.values():
        # That a listed page is missing is told at its own entry.
        if found.fault.rule == NO_PAGE and found.fault.params["missing"] in listed:
            continue
        told.setdefault(addresses.get(found.file, found.address), []).append(found.fault)
    return told


def _of_page(address: str, answer: Served, in_sitemap: Links, heads: _Heads) -> Iterator[HeadFault]:
    """The faults that one page shows: one of each kind for each file that has to be mended."""
    written = answer.head.alternates if answer.head else ()
    if not written:
        return
    page = heads.target(address)
    if not (links := heads.links(page)):
        return
    in_sitemap = in_sitemap._replace(targets=tuple(map(heads.target, in_sitemap.targets)))
    told = set()
    for cause, at, fault in _judge(page, links, written, in_sitemap, heads):
        other = heads.answers.get(links.targets[at])
        is_in_target = fault.rule.message in _IN_TARGET
        file = other.file if is_in_target and isinstance(other, Served) else answer.file
        if (broken := _IN_HEAD.get(fault.rule.message)) and (broken, file) not in told:
            told.add((broken, file))
            code, target = written[at]
            params = {**fault.params, "hreflang": code, "target": target, "file": file}
            yield HeadFault((broken, cause), address, file, broken.at(WHOLE, **params))


def _judge(
    page: str, links: Links, written: tuple[tuple[str, str], ...], in_sitemap: Links, heads: _Heads
) -> Iterator[_Slip]:
    """The faults in one page's links. A link that the sitemap has too is checked there instead."""
    known = set(zip(*in_sitemap, strict=True))
    for at, (code, link) in enumerate(written):
        if (links.codes[at], links.targets[at]) not in known:
            for fault in languages.hreflang_faults(code, WHOLE):
                yield _Slip((code, links.targets[at]), at, fault)
        if not link.lower().startswith(("https://", "http://")):
            # Search engines ignore such links, so nothing more follows from them.
            yield _Slip(page, at, HREF_NOT_ABSOLUTE.at(WHOLE))
            return
    if set(zip(*links, strict=True)) == known:
        return
    for at, fault in _against_sitemap(links, in_sitemap):
        yield _Slip(links.targets[at], at, fault)
    for at, fault in rules.faults_within(page, links, [code for code, _ in written]):
        yield _Slip(links, at, fault)
    if rules.lacks_self(page, links) and page not in in_sitemap.targets:
        yield _Slip(page, 0, rules.NO_SELF.at(WHOLE))
    for target in dict.fromkeys(links.targets):
        if target != page and target not in in_sitemap.targets:
            yield from _judge_pair(page, links, target, heads)


def _judge_pair(page: str, links: Links, target: str, heads: _Heads) -> Iterator[_Slip]:
    """The faults between a page and one target of its links."""
    answer, theirs = heads.answers.get(target), heads.links(target)
    if isinstance(answer, Missing) and answer.is_gone:
        yield _Slip(target, links.targets.index(target), NO_PAGE.at(WHOLE, missing=target))
    elif theirs is None or theirs == links:
        return
    elif page in theirs.targets:
        yield from _contradictions(links, theirs, target)
    elif "" not in theirs.targets:
        for at, fault in rules.unreturned(page, links, target, bool(theirs.codes)):
            yield _Slip(target if fault.rule.message in _IN_TARGET else page, at, fault)


def _contradictions(ours: Links, theirs: Links, other_page: str) -> Iterator[_Slip]:
    """Where two heads give one language to different pages, or one page different languages."""
    disagreements = list(rules.disagreements(ours, theirs, other_page))
    if disagreements:
        for at, fault in disagreements:
            yield _Slip(frozenset((ours.targets[at], fault.params["other"])), at, fault)
        return
    for at, code in _other_languages(ours, theirs):
        # A code that is no language has a finding of its own.
        if not any(any(languages.hreflang_faults(one, WHOLE)) for one in (ours.codes[at], code)):
            fault = LANGUAGES_DIFFER.at(WHOLE, code=code, page=other_page)
            yield _Slip(ours.targets[at], at, fault)


def _against_sitemap(links: Links, in_sitemap: Links) -> LinkFaults:
    """Where a head contradicts the sitemap. A link that only one of them has is no fault."""
    for at, fault in rules.disagreements(links, in_sitemap, ""):
        yield at, CONTRADICTION.at(WHOLE, other=fault.params["other"])
        return
    for at, code in _other_languages(links, in_sitemap):
        yield at, OTHER_LANGUAGE.at(WHOLE, code=code)


def _other_languages(ours: Links, theirs: Links) -> Iterator[tuple[int, str]]:
    """Our links to pages for which their links name only other languages.

    It gives each link's index and their first code for that page. A difference in region alone is
    no contradiction.
    """
    named: dict[str, list[str]] = {}
    for code, target in zip(*theirs, strict=True):
        if target and code != DEFAULT:
            named.setdefault(target, []).append(code)
    spoken = {target: set(map(language_of, codes)) for target, codes in named.items()}
    for at, (code, target) in enumerate(zip(*ours, strict=True)):
        if code != DEFAULT and target in named and language_of(code) not in spoken[target]:
            yield at, named[target][0]
