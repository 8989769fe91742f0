"""The commands that would record what a check could not see. Nothing here runs them."""

from collections.abc import Iterator
from itertools import islice

from sitemapcore.engine.fileset import FileSet
from sitemapcore.hosting.build import NO_BUILD
from sitemapcore.reading.elements import INDEX
from sitemapcore.site.download import record_command, unopened_addresses
from sitemapcore.syntax.urls import origin_of
from sitemapcore.wording.catalogue import Catalogue

# A longer command is hard to copy. The next check gives one for the rest.
_MOST_ADDRESSES = 50


def how_to_record(files: FileSet, words: Catalogue) -> str:
    """The next step towards a whole recording, with its command, or "" if there is none."""
    if command := sitemaps_command(files):
        return f"{words.say('record.sitemaps')} {command}"
    is_whole = next(unrecorded_pages(files), None) is None
    return "" if is_whole else f"{words.say('record.pages')} {pages_command(files)}"


def unrecorded_pages(files: FileSet) -> Iterator[str]:
    recorded = (files.build or NO_BUILD).responses
    for document in (d for d in files.documents.values() if d.format is not INDEX):
        for entries in document.view.entries:
            listed = filter(None, entries.addresses.meanings)
            yield from (address for address in listed if address.partition("#")[0] not in recorded)


def sitemaps_command(files: FileSet) -> str:
    """Records robots.txt and the sitemaps that are not recorded yet, or is "" if all are."""
    recorded = (files.build or NO_BUILD).responses
    known = (setting.publication for setting in files.settings.values())
    published = [
        publication.address for publication in known if publication and publication.address
    ]
    robots = [f"{origin_of(address)}/robots.txt" for address in published[:1]]
    wanted = [*robots, *published, *sorted(files.links.announced)]
    wanted += islice(unopened_addresses(files), _MOST_ADDRESSES)
    lacking = [address for address in dict.fromkeys(wanted) if address not in recorded]
    return (
        record_command(_free_name("sitemaps", files), lacking[:_MOST_ADDRESSES]) if lacking else ""
    )


def pages_command(files: FileSet) -> str:
    """Records the addresses in pages.txt."""
    return record_command(_free_name("pages", files), [])


def _free_name(stem: str, files: FileSet) -> str:
    """wget would overwrite an earlier recording, and each one adds to the number of responses."""
    recorded = (files.build or NO_BUILD).responses
    is_first = not (recorded if stem == "sitemaps" else any(r.head for r in recorded.values()))
    return stem if is_first else f"{stem}-{len(recorded)}"
