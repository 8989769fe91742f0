"""The next step towards a whole and current recording, with its command. Nothing here runs it."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Literal, NamedTuple

from sitemapcore.engine.fileset import FileSet
from sitemapcore.findings import ERROR, WARNING
from sitemapcore.hosting.answers import Unknown
from sitemapcore.hosting.build import NO_BUILD, Build
from sitemapcore.hosting.recorded import robots_address
from sitemapcore.hosting.sites import Site
from sitemapcore.rules.across.hosts import origins
from sitemapcore.rules.across.registry import Setting
from sitemapcore.rules.across.survey import surveyed
from sitemapcore.rules.view import Entries
from sitemapcore.site.download import (
    PAGE_LIST,
    first_command,
    free_name,
    record_command,
    unopened_addresses,
)
from sitemapcore.syntax.urls import origin_of, same_site
from sitemapcore.wording.catalogue import Catalogue, inert

# A longer command is hard to copy.
_MOST_ADDRESSES = 50
_SENTENCES = {
    "sitemaps": ("record.sitemaps", "record.sitemaps.mended"),
    "pages": ("record.pages", "record.pages.mended"),
    "again": ("record.again", "record.again.mended"),
}


class Step(NamedTuple):
    """One run of wget. Its recording is then checked together with the earlier ones."""

    # It records the sitemaps that are lacking, the pages that are lacking, or what is there again.
    kind: Literal["sitemaps", "pages", "again"]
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


def first_step(sitemap: str) -> Step:
    """For a site of which nothing is known but the likely address of its sitemap."""
    command = first_command(sitemap)
    return Step("sitemaps", command, "sitemaps.warc.gz", needs_list=False, follows_mend=False)


def next_step(files: FileSet) -> Step | None:
    """None if nothing tells the site's address."""
    build = files.build or NO_BUILD
    has_problems = any(
        ledger.count(ERROR) or ledger.count(WARNING) for ledger in files.ledgers.values()
    )
    follows_mend = has_problems and bool(build.responses)
    sitemaps = _sitemaps(files)
    lacking = list(islice(addresses_to_record(sitemaps, build), _MOST_ADDRESSES))
    kind: Literal["sitemaps", "pages", "again"]
    if lacking:
        kind = "sitemaps"
    elif sitemaps:
        kind = "pages" if any(_lacking_pages(files)) else "again"
    else:
        return None
    # A mend may have changed any sitemap, and the pages that they list.
    again = sitemaps if follows_mend or kind == "again" else []
    addresses = list(dict.fromkeys([*lacking, *again]))[:_MOST_ADDRESSES]
    needs_list = kind != "sitemaps" and next(pages_to_record(files), None) is not None
    name = free_name("pages" if needs_list else "sitemaps", build)
    command = record_command(
        name, addresses, PAGE_LIST if needs_list else "", build.cached(_was_rushed)
    )
    return Step(kind, command, f"{name}.warc.gz", needs_list, follows_mend)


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
        blocks = (entries.cached(_own_pages, setting) for entries, setting in _blocks(files))
        yield from dict.fromkeys(chain.from_iterable(blocks))


def addresses_to_record(addresses: Iterable[str], build: Build) -> Iterator[str]:
    """Those without a whole answer. For one that redirects, it is the address where that ends."""
    if not build.responses:
        return iter(addresses)
    trails = map(Site(Build({}, {}, build.responses), "", "").follow, addresses)
    return (trail.end for trail in trails if isinstance(trail.answer, Unknown))


def _was_rushed(build: Build) -> bool:
    return any(response.is_rushed for response in build.responses.values())


def _sitemaps(files: FileSet) -> list[str]:
    """The addresses of robots.txt and all sitemaps, without those that are proved wrong."""
    settings = files.settings.values()
    originals = (s for s in settings if not (s.publication and s.publication.is_copy))
    published = [setting.address for setting in originals if setting.address]
    rewriting = [setting for setting in settings if setting.rewrite]
    named = sorted(files.links.announced)
    listed = [*named, *islice(unopened_addresses(files), _MOST_ADDRESSES)]
    own = [address for address in listed if not any(s.rewritten(address) for s in rewriting)]
    # It is the robots.txt of the pages, also for a sitemap that is kept on another host.
    homes = [f"{setting.home}/" for setting in settings if setting.address]
    return list(dict.fromkeys([*map(robots_address, (homes or own)[:1]), *published, *own]))


def _blocks(files: FileSet) -> Iterator[tuple[Entries, Setting]]:
    for document, setting in files.settings.items():
        if not setting.is_index:
            yield from ((entries, setting.for_entries()) for entries in document.view.entries)


def _own_pages(entries: Entries, setting: Setting) -> list[str]:
    """The site's own pages. An address that is wrong or on another site is to be mended first."""
    listed = (address.partition("#")[0] for address in entries.addresses.meanings if address)
    if setting.cross_submitted:
        return list(listed)
    home = setting.home
    own = {origin for origin in entries.cached(origins) if same_site(origin, home)}
    return [a for a in listed if origin_of(a) in own and not setting.rewritten(a)]


def _lacking_pages(files: FileSet) -> Iterator[list[str]]:
    """Block by block, since every keystroke asks again."""
    build = files.build or NO_BUILD
    return (entries.cached(_lacking_in, setting, build) for entries, setting in _blocks(files))


def _lacking_in(entries: Entries, setting: Setting, build: Build) -> list[str]:
    return list(addresses_to_record(entries.cached(_own_pages, setting), build))


def _faulty_pages(files: FileSet) -> Iterator[str]:
    for entries, setting in _blocks(files):
        if block := surveyed(entries, setting):
            faulty = {
                a.partition("#")[0] for a, o in block.outcomes.items() if o.state != "indexable"
            }
            faulty.update(setting.pages.head_faults)
            yield from filter(faulty.__contains__, entries.cached(_own_pages, setting))


def step_text(files: FileSet, paths: Sequence[str], words: Catalogue) -> Iterator[str]:
    """For a terminal, after a check of `paths`. It is empty once nothing is left to do."""
    step = next_step(files)
    has_findings = any(ledger.totals for ledger in files.ledgers.values())
    if step is None or (step.kind == "again" and not has_findings):
        return
    yield f"{step.sentence(words)} {words.say('record.then-check', file=step.recording)}\n"
    if step.needs_list:
        options = ["--cross-submitted"] if files.options.cross_submitted else []
        listing = shlex.join(["sitemapcore", "urls", "--to-record", *options, *paths])
        yield f"    {inert(listing)} > {PAGE_LIST}\n"
    yield f"    {step.command}\n"
