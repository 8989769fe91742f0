"""The next step towards a whole and current recording, with its command. Nothing here runs it."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from sitemapcore.engine.fileset import FileSet
from sitemapcore.operations.download import (
    PAGE_LIST,
    first_command,
    free_name,
    record_command,
    unopened_addresses,
)
from sitemapcore.report.layout import lines
from sitemapcore.report.verdict import Verdict
from sitemapcore.rules.registry import Setting
from sitemapcore.rules.sitemap.origins import origins
from sitemapcore.rules.view import Entries
from sitemapcore.values.host_kinds import is_public
from sitemapcore.values.urls import origin_of, robots_address, same_site
from sitemapcore.wording.catalogue import Catalogue, inert

if TYPE_CHECKING:
    from sitemapcore.site.build import Build

# A step records the sitemaps that are lacking, the pages that are lacking, or what is there again.
StepKind: TypeAlias = Literal["sitemaps", "pages", "again"]

# A longer command is hard to copy.
_MOST_ADDRESSES = 50
_SENTENCES = {
    # The first sentence is the usual one. The second follows a mend.
    "sitemaps": ("record.sitemaps", "record.sitemaps.mended"),
    "pages": ("record.pages", "record.pages.mended"),
    "again": ("record.again", "record.again.mended"),
}


class Step(NamedTuple):
    """One run of wget. Its recording is then checked together with the earlier ones."""

    kind: StepKind
    command: str
    # The file that the command writes.
    recording: str
    # Whether the command reads the file of `pages_to_record`.
    needs_list: bool
    # Whether a recording shows errors or warnings, which are to be mended first.
    follows_mend: bool

    def sentence(self, words: Catalogue) -> str:
        plain, after_mend = _SENTENCES[self.kind]
        return words.say(after_mend if self.follows_mend else plain)

    def text(self, arguments: Sequence[str], words: Catalogue) -> Iterator[str]:
        """The step for a terminal. `arguments` are those with which the list of pages is made."""
        then = words.say("record.then-check", file=self.recording)
        yield from lines(f"{self.sentence(words)} {then}")
        if self.needs_list:
            listing = shlex.join(["sitemapcore", "urls", "--to-record", *arguments])
            yield f"    {inert(listing)} > {PAGE_LIST}\n"
        yield f"    {self.command}\n"


def step_to_named(sitemaps: Sequence[str], build: "Build") -> Step:
    """The run of wget for a recording that has no sitemap yet, while robots.txt names some."""
    name = free_name("sitemaps", build)
    command = record_command(name, list(addresses_to_record(sitemaps, build))[:_MOST_ADDRESSES])
    return Step("sitemaps", command, f"{name}.warc.gz", needs_list=False, follows_mend=False)


def first_step(sitemap: str) -> Step:
    """The first run of wget, for a site of which only the sitemap's likely address is known."""
    command = first_command(sitemap)
    return Step("sitemaps", command, "sitemaps.warc.gz", needs_list=False, follows_mend=False)


def next_step(files: FileSet, verdict: Verdict) -> Step | None:
    """The run of wget that the user should make next. None if the site's address is unknown."""
    build = files.build
    if not (sitemaps := _sitemaps(files)):
        return None
    follows_mend = verdict in ("failed", "warned") and bool(build and build.responses)
    lacking = list(addresses_to_record(sitemaps, build))
    kind = _kind(files, lacking, origin_of(sitemaps[0]))
    # A mend may have changed any sitemap, and the pages that they list.
    again = sitemaps if follows_mend or kind == "again" else []
    addresses = list(dict.fromkeys([*lacking, *again]))[:_MOST_ADDRESSES]
    needs_list = kind != "sitemaps" and (
        any(_listed_pages(files)) or len(sitemaps) > _MOST_ADDRESSES
    )
    name = free_name("pages" if needs_list else "sitemaps", build)
    list_file = PAGE_LIST if needs_list else ""
    is_slow = build is not None and build.cached(_was_rushed)
    command = record_command(name, addresses, list_file, is_slow)
    return Step(kind, command, f"{name}.warc.gz", needs_list, follows_mend)


def _kind(files: FileSet, lacking_sitemaps: list[str], home: str) -> StepKind:
    """What to record next.

    Sitemaps on another host come after the pages, since that host may never answer.
    """
    if any(origin_of(address) == home for address in lacking_sitemaps):
        return "sitemaps"
    if any(_lacking_pages(files)):
        return "pages"
    return "sitemaps" if lacking_sitemaps else "again"


def pages_to_record(files: FileSet) -> Iterator[str]:
    """The pages that lack an answer or are not simply indexable. If there are none, all pages.

    The sitemaps that do not fit in the command come first.
    """
    yield from _sitemaps(files)[_MOST_ADDRESSES:]
    seen: set[str] = set()
    for address in chain(chain.from_iterable(_lacking_pages(files)), _faulty_pages(files)):
        if address not in seen:
            seen.add(address)
            yield address
    if not seen:
        yield from dict.fromkeys(chain.from_iterable(_listed_pages(files)))


def addresses_to_record(addresses: Iterable[str], build: "Build | None") -> Iterator[str]:
    """The addresses that have no whole answer in a recording yet.

    An address that redirects is replaced by the one where the redirects end.
    """
    if not (build and build.responses):
        return iter(addresses)
    from sitemapcore.site.answers import Unknown
    from sitemapcore.site.build import Build
    from sitemapcore.site.site import Site

    trails = map(Site(Build({}, {}, build.responses), "", "").follow, addresses)
    return (trail.end for trail in trails if isinstance(trail.answer, Unknown))


def _was_rushed(build: "Build") -> bool:
    """Whether a server has answered 429 or broken off, so that wget should go more slowly."""
    return any(response.is_rushed for response in build.responses.values())


def _sitemaps(files: FileSet) -> list[str]:
    """The addresses of robots.txt and all sitemaps, without those that are proved wrong."""
    largest_first = sorted(files.settings, key=lambda document: -document.entries)
    settings = files.settings.values()
    originals = (s for s in settings if not (s.publication and s.publication.is_copy))
    published = [setting.address for setting in originals if setting.address]
    rewriting = [setting for setting in settings if setting.rewrite]
    named = sorted(files.listings.announced)
    listed = [*named, *islice(unopened_addresses(files), _MOST_ADDRESSES)]
    # It is the robots.txt of the pages, also for a sitemap that is kept on another host.
    homes = [f"{files.settings[d].home}/" for d in largest_first if files.settings[d].address]
    robots = [robots_address(home) for home in (homes or listed)[:1]]
    # The mend may be in any recorded robots.txt, such as one that names a stranger's sitemap.
    responses = files.build.responses if files.build else {}
    robots += [file.name for file in files.robots.values() if file.name in responses]
    own = [address for address in listed if not any(s.rewritten(address) for s in rewriting)]
    # A public site that names localhost has a finding for that, and nothing there to record.
    if robots and is_public(origin_of(robots[0])):
        public = set(filter(is_public, set(map(origin_of, own))))
        own = [address for address in own if origin_of(address) in public]
    return list(dict.fromkeys([*robots, *published, *own]))


def _blocks(files: FileSet) -> Iterator[tuple[Entries, Setting]]:
    for document, setting in files.settings.items():
        if not setting.is_index:
            yield from ((entries, setting.for_entries()) for entries in document.view.entries)


def _own_pages(entries: Entries, setting: Setting) -> list[str]:
    """The block's pages on its own site. Wrong addresses are left out, to be mended first."""
    listed = (address.partition("#")[0] for address in entries.addresses.meanings if address)
    if setting.cross_submitted:
        return list(listed)
    home = setting.home
    own = {origin for origin in entries.cached(origins) if same_site(origin, home)}
    return [a for a in listed if origin_of(a) in own and not setting.rewritten(a)]


def _listed_pages(files: FileSet) -> Iterator[list[str]]:
    return (entries.cached(_own_pages, setting) for entries, setting in _blocks(files))


def _lacking_pages(files: FileSet) -> Iterator[list[str]]:
    """The pages that are not recorded yet, cached by block since every keystroke asks."""
    build = files.build
    return (entries.cached(_lacking_in, setting, build) for entries, setting in _blocks(files))


def _lacking_in(entries: Entries, setting: Setting, build: "Build | None") -> list[str]:
    return list(addresses_to_record(entries.cached(_own_pages, setting), build))


def _faulty_pages(files: FileSet) -> Iterator[str]:
    """The recorded pages that have a finding, and so are worth recording again after a mend."""
    from sitemapcore.rules.pages.survey import surveyed

    for entries, setting in _blocks(files):
        if not (block := surveyed(entries, setting)):
            continue
        own = set(entries.cached(_own_pages, setting))
        for address, outcome in block.outcomes.items():
            is_faulty = outcome.state != "indexable" or address in setting.pages.head_faults
            if is_faulty and (page := address.partition("#")[0]) in own:
                yield page
                # wget follows a redirect, but not a refresh, which comes with a status of success.
                yield from (step.target for step in outcome.trail.redirects if step.status < 300)


def step_text(
    files: FileSet, verdict: Verdict, paths: Sequence[str], words: Catalogue
) -> Iterator[str]:
    """The next step for a terminal, after a check of `paths`. It is empty if none is left."""
    step = next_step(files, verdict)
    if step is None or (step.kind == "again" and not step.follows_mend):
        return
    options = ["--cross-submitted"] if files.options.cross_submitted else []
    yield from step.text([*options, *paths], words)
