"""Rules that compare the hosts and folders of the addresses with each other and with the file's."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from sitemapcore.findings import ERROR, INFO, WARNING, WHOLE, Fault, Faults, Rule, rule, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.registry import Setting, entry_rule, file_rule
from sitemapcore.rules.structure.schema import Topic
from sitemapcore.rules.view import Entries, File, ValueFault
from sitemapcore.values.host_kinds import is_private
from sitemapcore.values.url_guesses import end_of_host
from sitemapcore.values.urls import Url, folder_of, origin_of, same_site, site_of

MIXED_HOSTS = rule("mixed-hosts", WARNING)
MIXED_SCHEMES = rule("mixed-schemes", WARNING)
OTHER_ORIGIN = rule("scope-origin", ERROR, advice="origin")
OTHER_WWW = OTHER_ORIGIN.variant("www")
OTHER_FOLDER = rule("scope-path", ERROR)
FOLDER_WITHOUT_SLASH = OTHER_FOLDER.variant("slash")
NAMED_IN_OTHER_FOLDER = OTHER_FOLDER.variant("named", INFO, told="once")
OTHER_SITE = rule("index-other-site", ERROR)
CHILDREN_DISAGREE = OTHER_SITE.variant("mixed", WARNING)
OUTSIDE_FOLDER = rule("index-outside-folder", WARNING)
STYLE_ELSEWHERE = rule("stylesheet-other-origin", WARNING)

_ORIGIN = pattern(r"\0(https?://[^/]*)")
_STYLE_SHEET = pattern(
    r"""<!--(?s:.*?)(?:-->|$)|<\?xml-stylesheet\s[^<>]*?\bhref\s*=\s*["']([^"'<>]*+)"""
)
_LONGEST_PROLOG = 32_768


class Origins(Counter[str]):
    """The number of addresses on each origin."""

    @cached_property
    def sites(self) -> list[str] | dict[str, int]:
        """The sites, in the form that a counter adds most quickly. For many, that is a list."""
        if len(self) == 1:
            return {site_of(origin): count for origin, count in self.items()}
        return list(map(site_of, self.elements()))


def origins(entries: Entries) -> Origins:
    pages = entries.addresses
    first = _ORIGIN.match(pages.joined)
    if first and pages.joined.count(f"{first[0]}/") == len(pages):
        return Origins({first[1]: len(pages)})
    return Origins(_ORIGIN.findall(pages.joined))


def usual_origin(by_block: Iterable[Origins]) -> str:
    """The commoner scheme of the commonest site. A tie goes to the first site, and to https."""
    counts, sites = list(by_block), Counter[str]()
    for in_block in counts:
        sites.update(in_block.sites)
    if not sites:
        return ""
    [(site, _)] = sites.most_common(1)
    candidates = f"https://{site}", f"http://{site}"
    return max(candidates, key=lambda origin: sum(in_block[origin] for in_block in counts))


def file_origin(file: File) -> str:
    return usual_origin(file.by_block(origins))


def only_origin(counts: Sequence[Origins]) -> str:
    """The usual origin if all the addresses are on one site, and otherwise ""."""
    sites = map(site_of, chain.from_iterable(counts))
    first = next(sites, "")
    return usual_origin(counts) if all(site == first for site in sites) else ""


@entry_rule
def _on_one_origin(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    expected = origin_of(setting.url) or _home(setting)
    others = (origin for origin in entries.cached(origins) if origin != expected)
    wrong = {origin: _origin_rule(origin, expected, setting) for origin in others}
    if not wrong:
        return
    pages, rewrite = entries.addresses, setting.rewrite
    faults: dict[tuple[str, str], Fault] = {}
    for number, page, text in zip(pages.numbers, pages.meanings, pages.texts, strict=True):
        origin = origin_of(page)
        broken = wrong.get(origin)
        if broken and not (rewrite and setting.rewritten(page)):
            written = text if text.find("/", len("https://")) < 0 else origin_of(text)
            if (key := (origin, written)) not in faults:
                faults[key] = _origin_fault(broken, written, origin, expected)
            yield number, faults[key]


def _home(setting: Setting) -> str:
    """The origin of most of the file's addresses, once their common mistake is mended."""
    return origin_of(setting.rewrite.new_start) if setting.rewrite else setting.usual_origin


def _origin_fault(broken: Rule, written: str, origin: str, expected: str) -> Fault:
    url = Url(written)
    if not url.is_web:
        return broken.at(WHOLE, expected=expected)
    span = 0, url.span("port")[1]
    # Any other public host is another site, whose pages need not exist on this one.
    is_local = is_private(url.host.lower()) and not is_private(Url(expected).host)
    is_same_site = is_local or same_site(origin, expected)
    mendable = is_same_site and broken.id in (MIXED_HOSTS.id, MIXED_SCHEMES.id)
    return broken.at(span, suggest(span, expected) if mendable else None, expected=expected)


def _origin_rule(origin: str, home: str, setting: Setting) -> Rule | None:
    site, home_site = site_of(origin), site_of(home)
    if setting.url:
        only_www = origin.replace("//www.", "//") == home.replace("//www.", "//")
        in_sitemap = OTHER_WWW if only_www else OTHER_ORIGIN
        broken = OTHER_SITE if setting.is_index else in_sitemap
    elif site == home_site:
        return MIXED_SCHEMES
    # A missing slash after the host looks like another host, but another rule reports it.
    elif end_of_host(site.partition(":")[0], home_site.partition(":")[0]):
        return None
    else:
        broken = CHILDREN_DISAGREE if setting.is_index else MIXED_HOSTS
    return broken.graded(INFO) if setting.cross_submitted else broken


@entry_rule
def _in_the_folder(entries: Entries, setting: Setting) -> Iterator[ValueFault]:
    folder = folder_of(setting.url)
    if not setting.url or folder == origin_of(folder) + "/":
        return
    pages = entries.addresses
    if pages.joined.count(f"\0{folder}") == len(pages):
        return
    # By the protocol, a sitemap that robots.txt names may list anything on that host.
    is_named = setting.publication and setting.publication.is_named
    broken = NAMED_IN_OTHER_FOLDER if is_named else OTHER_FOLDER
    if setting.is_index:
        broken = OUTSIDE_FOLDER
    home = origin_of(folder) + "/"
    outside = broken.at(WHOLE, folder=folder)
    for number, page in zip(pages.numbers, pages.meanings, strict=True):
        if page.startswith(home) and not (page.startswith(folder) or setting.rewritten(page)):
            lacks_slash = broken is OTHER_FOLDER and f"{page}/" == folder
            fault = _without_slash(folder, setting) if lacks_slash else outside
            if setting.cross_submitted:
                fault = fault._replace(rule=fault.rule.graded(INFO))
            yield number, fault


def _without_slash(folder: str, setting: Setting) -> Fault:
    """The protocol compares how addresses start, so `/docs` lies outside the folder `/docs/`."""
    # Some sites redirect `/docs/` to `/docs`, and adding the slash would then be no cure.
    state = setting.crawl.outcome(folder).state if setting.crawl else "unchecked"
    fix = suggest(WHOLE, folder) if state in ("indexable", "unchecked") else None
    return FOLDER_WITHOUT_SLASH.at(WHOLE, fix, folder=folder)


@file_rule
def _style_sheet(file: File, setting: Setting) -> Faults:
    home = origin_of(setting.url) or only_origin(list(file.by_block(origins)))
    if not home:
        return
    for root in file.marked(Topic.ROOT).values():
        for match in _STYLE_SHEET.finditer(file.text(0, min(root.first[0], _LONGEST_PROLOG))):
            written = match[1] or ""
            url = Url(f"{home.partition(':')[0]}:{written}" if written[:2] == "//" else written)
            if url.is_web and url.origin != home:
                # Without the file's address, its origin is only a guess from its entries.
                is_guess = not setting.url and setting.cross_submitted
                broken = STYLE_ELSEWHERE.graded(INFO) if is_guess else STYLE_ELSEWHERE
                fix = suggest(match.span(1), url.path + url.query) if url.path else None
                yield broken.at(match.span(1), fix, expected=home)
