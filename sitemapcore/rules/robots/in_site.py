"""Checks a robots.txt against the sitemaps that it governs, and against a recording."""

from collections.abc import Sequence

from sitemapcore.findings import ERROR, INFO, TOP, WARNING, Fault, Faults, Span, rule, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.pages.wrong_addresses import recorded_cause
from sitemapcore.rules.registry import Setting
from sitemapcore.rules.robots.blocked import sitemaps_blocked
from sitemapcore.rules.robots.lines import NOT_THIS_SITEMAP, robots_faults, sitemap_lines
from sitemapcore.rules.sitemap.indexes import NOT_SUPPLIED, SITEMAP_MISSING
from sitemapcore.rules.values.field import Context
from sitemapcore.site.answers import Unknown, has_no_file
from sitemapcore.site.build import NO_BUILD, Build
from sitemapcore.site.recorded import failing_robots_status

WEB_PAGE = rule("robots-not-text", WARNING)
BINARY = WEB_PAGE.variant("binary")
CUT_SHORT = WEB_PAGE.variant("cut")
END_UNRECORDED = WEB_PAGE.variant("unrecorded")
FAILING = WEB_PAGE.variant("status", ERROR)
BELOW_TOP = rule("robots-not-at-top", INFO)
NAMES_NO_FILE = SITEMAP_MISSING.variant("robots")
NAMES_OTHER_FILE = SITEMAP_MISSING.variant("renamed")
NAMES_OTHER_PLACE = SITEMAP_MISSING.variant("elsewhere")
WRONG_GUESS = SITEMAP_MISSING.variant("unnamed", INFO)

_MARKUP = pattern(r"(?i)[\s\ufeff]*+<(?:!doctype|html|head|body|\?xml|!--)")
_CONTROL_CHARACTER = pattern(r"[\0-\x08\x0b\x0e-\x1a\x1c-\x1f]")
_GROUP = pattern(r"(?im)^[ \t\ufeff]*+user-agent ?:")


def robots_in_site(
    name: str, text: str, context: Context, governed: Sequence[Setting], is_option: bool
) -> Faults:
    """All the faults of a robots.txt. One given as an option need not have its sitemaps."""
    build = next((setting.site.build for setting in governed if setting.site), NO_BUILD)
    response = build.final_response(name)
    if fault := _not_delivered(name, build) or _not_read(text, governed):
        yield fault
    # A server without a robots.txt allows everything, which is no fault.
    elif response is None or response.is_success:
        yield from _line_faults(text, context, _Sitemaps(governed, text, build), is_option)


def _not_delivered(name: str, build: Build) -> Fault | None:
    """What a recording shows to be wrong with the server's answer."""
    if (response := build.final_response(name)) is None:
        end = build.recorded_end(name)
        return END_UNRECORDED.at(TOP, target=end) if end != name else None
    if status := failing_robots_status(build, name):
        return FAILING.at(TOP, status=status)
    if response.is_cut:
        return CUT_SHORT.at(TOP)
    is_sent_to_page = response.body == "page" and build.recorded_end(name) != name
    return WEB_PAGE.at(TOP) if is_sent_to_page else None


def _not_read(text: str, governed: Sequence[Setting]) -> Fault | None:
    """Why crawlers find no rules in the file, if they find none."""
    if _MARKUP.match(text) and not _GROUP.search(text):
        return WEB_PAGE.at(TOP)
    if _CONTROL_CHARACTER.search(text) and not _GROUP.search(text):
        return BINARY.at(TOP)
    if governed and all(setting.unread_robots for setting in governed):
        return BELOW_TOP.at(TOP, url=governed[0].unread_robots)
    return None


class _Sitemaps:
    """How the addresses in the Sitemap lines relate to the sitemaps that robots.txt governs."""

    def __init__(self, governed: Sequence[Setting], text: str, build: Build) -> None:
        self.build = build
        self.lines = list(sitemap_lines(text))
        published = [(each, each.publication) for each in governed if each.publication]
        self.at_hand = {publication.address for _, publication in published}
        self.originals = [each for each, publication in published if not publication.is_copy]
        self.sites = {each.site for each in self.originals if each.site}
        # For each line with the same mistake as a recorded sitemap's entries, that file's setting.
        self.miswritten = {
            address: each
            for each, publication in published
            for address, _ in self.lines
            if publication.source == "recording" and each.rewritten(address) == publication.address
        }
        named = {build.recorded_end(address) for address, _ in self.lines}
        named |= {each.rewritten(address) for address, each in self.miswritten.items()}
        # robots.txt should name each file that no index lists.
        tops = [(each, p.address) for each, p in published if p.is_top and not p.is_copy]
        self.unnamed = [address for _, address in tops if address not in named]
        # `wanted` is the given address that a line should name. It is "" if there is none, or if a
        # line already leads there through a redirect or with the site's one mistake.
        reached_otherwise = named.difference(dict(self.lines))
        certain = (each.url for each, _ in tops if each.url not in reached_otherwise)
        self.wanted = next((address for address in certain if address), "")


def _line_faults(text: str, context: Context, sitemaps: _Sitemaps, is_option: bool) -> Faults:
    in_text = list(robots_faults(text, context._replace(url=sitemaps.wanted)))
    in_targets = list(_target_faults(sitemaps, in_text, is_option))
    # If a line is meant to name the sitemap, adding a second one would leave the wrong one there.
    if any(_suggests(fault, sitemaps.wanted) for fault in in_targets):
        in_text = [fault for fault in in_text if fault.rule != NOT_THIS_SITEMAP]
    yield from in_text
    yield from in_targets
    yield from (WRONG_GUESS.at(TOP, url=url) for url in sitemaps.build.cached(_wrong_guesses))
    yield from sitemaps_blocked(sitemaps.originals, list(dict(sitemaps.lines)))


def _target_faults(sitemaps: _Sitemaps, in_text: Sequence[Fault], is_option: bool) -> Faults:
    """A fault for each well-written Sitemap line that leads to none of the open sitemaps."""
    faulty_places = [fault.start for fault in in_text if fault.rule.severity != INFO]
    for address, span in sitemaps.lines:
        start, end = span
        # A recorded address is checked as a file of its own, also if it is on another host.
        end_address = sitemaps.build.recorded_end(address)
        is_recorded = end_address in sitemaps.build.responses
        is_at_hand = is_recorded or bool(sitemaps.at_hand & {address, end_address})
        if is_at_hand or any(start <= place < end for place in faulty_places):
            continue
        if fault := _miswritten(address, span, sitemaps) or _missing(address, span, sitemaps):
            yield fault
        elif sitemaps.at_hand and not is_option:
            yield NOT_SUPPLIED.at(span, value=address)


def _suggests(fault: Fault, address: str) -> bool:
    return fault.fix is not None and fault.fix == suggest((fault.start, fault.end), address)


def _wrong_guesses(build: Build) -> list[str]:
    return [address for address, response in build.responses.items() if response.is_wrong_guess]


def _miswritten(address: str, span: Span, sitemaps: _Sitemaps) -> Fault | None:
    """The fault of a line that has the same mistake as its sitemap's entries, under their rule."""
    setting = sitemaps.miswritten.get(address)
    if not (setting and setting.rewrite and setting.publication):
        return None
    cause = recorded_cause(setting.rewrite)
    graded = cause if setting.publication.location.is_sure else cause.graded(WARNING)
    fix = suggest(span, setting.rewritten(address))
    return graded.at(span, fix, value=address, **setting.rewrite._asdict())


def _missing(address: str, span: Span, sitemaps: _Sitemaps) -> Fault | None:
    """The fault of a line whose file the site's folder shows not to be there."""
    answers = [site.answer(address) for site in sitemaps.sites if site.build.heads]
    if not answers:
        return None
    name, unnamed = address.rpartition("/")[2], sitemaps.unnamed
    namesakes = [other for other in unnamed if other.endswith(f"/{name}")]
    is_elsewhere = all(answer == Unknown("elsewhere") for answer in answers)
    is_missing = "?" not in address and any(map(has_no_file, answers))
    if namesakes and (is_elsewhere or is_missing):
        return NAMES_OTHER_PLACE.at(span, suggest(span, namesakes[0]), value=address)
    if is_missing and len(unnamed) == 1:
        return NAMES_OTHER_FILE.at(span, suggest(span, unnamed[0]), value=address)
    return NAMES_NO_FILE.at(span, value=address) if is_missing else None
