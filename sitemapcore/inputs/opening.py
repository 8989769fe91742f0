"""Opens a site from paths or from files in memory, to check it, list it or make its sitemap."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from time import monotonic
from typing import TYPE_CHECKING, TypeAlias

from sitemapcore.engine.fileset import FileSet, Options, is_address
from sitemapcore.inputs import disk
from sitemapcore.inputs.gathering import Gathered, gather, require_one_robots_each
from sitemapcore.inputs.members import Folder, Member, Progress, from_bytes, may_matter, quiet
from sitemapcore.reading.faults import NOT_UTF8
from sitemapcore.reading.source import Source, load
from sitemapcore.refusal import NoSitemap, Refusal, no_sitemap

if TYPE_CHECKING:
    from sitemapcore.operations.create import Created

# Paths, or the files of one folder by name.
Given: TypeAlias = Sequence[str] | Mapping[str, bytes]

# Once this many characters are held, further files are kept compressed: slower, but far smaller.
_MOST_UNCOMPRESSED = 300_000_000


@contextmanager
def inputs_of(source: Given) -> Iterator[list[Folder | Member]]:
    """The files and folders to give to `gather`. Archives stay readable until the context ends."""
    with ExitStack() as stack:
        if isinstance(source, Mapping):
            members = [from_bytes(name, source[name]) for name in source if may_matter(name)]
            yield [Folder("", members)]
        else:
            yield [disk.at_path(path, stack) for path in dict.fromkeys(source)]


def open_site(
    source: Given, options: Options, now: datetime | None = None, progress: Progress = quiet
) -> FileSet:
    """Opens and checks a site. A robots.txt in `options` overrules those in the site."""
    with inputs_of(source) as inputs:
        files = open_inputs(inputs, options, now, progress)
    # What was read from a tar or a pipe is not needed during the check.
    del inputs
    while (done := files.work(monotonic() + 0.5)) < 1:
        progress(len(files.documents), done)
    return files


def open_inputs(
    inputs: Sequence[Folder | Member],
    options: Options,
    now: datetime | None = None,
    progress: Progress = quiet,
) -> FileSet:
    """Opens the sitemaps and robots.txt files among the inputs, without checking them yet."""
    if options.url and not is_address(options.url):
        raise Refusal("address", url=options.url)
    files = FileSet(now)
    files.configure(options)
    site = gather(inputs, lambda count, _: progress(count, 0))
    _open_sitemaps(files, site, progress)
    if site.sitemaps and site.robots and not files.robots:
        require_one_robots_each(site)
        for file in site.robots:
            text = robots_text(file.name, file.content())
            files.open(file.name, file.name, Source(text), "robots")
    return files


def create_sitemap(source: Given, options: Options, name: str) -> "Created":
    """Makes the sitemap of a built site. It ignores any sitemap that the folder already has."""
    from sitemapcore.operations.create import create, root_of

    with inputs_of(source) as inputs:
        site, given = gather(inputs), inputs[0].name
        if not (site.build and site.build.heads):
            if site.refusals and not _is_about_no_sitemap(site.refusals[0]):
                raise site.refusals[0]
            raise Refusal("no-folder", place=given or ".")
        robots = robots_text(site.robots[0].name, site.robots[0].content()) if site.robots else ""
    root = root_of(site.build, f"{given.rstrip('/')}/" if given else "")
    return create(site.build, root, options._replace(robots=robots), name)


def read_site(source: Given, progress: Progress = quiet) -> FileSet:
    """The sitemaps of a site, read to their ends. Its pages are not read."""
    with inputs_of(source) as inputs:
        return read_sitemaps(inputs, progress)


def read_sitemaps(inputs: Sequence[Folder | Member], progress: Progress = quiet) -> FileSet:
    """Reads a site's sitemaps to their ends, without running the rules across files."""
    from sitemapcore.operations.requirements import require_readable

    files = FileSet()
    _open_sitemaps(files, gather(inputs, reads_pages=False), progress)
    for done, document in enumerate(files.documents.values()):
        progress(len(files.documents), done / len(files.documents))
        document.work()
    require_readable(files)
    return files


def robots_text(name: str, content: bytes) -> str:
    """Decodes robots.txt. Stray bytes are tolerated, but a file that is not text is refused."""
    source = load(content)
    if source.flaw and source.flaw.rule is not NOT_UTF8:
        raise Refusal("robots", file=name)
    return source.text


def _refusal_of(site: Gathered) -> Refusal | None:
    """Why the gathered files cannot be checked, or None if they can."""
    if site.refusals:
        return site.refusals[0]
    if site.without_sitemap:
        return Refusal("no-sitemap.create", place=site.without_sitemap[0] or ".")
    if site.sitemaps or (site.robots and not site.build):
        return None
    if named := _named_in_recording(site):
        return Refusal("no-sitemap.named", url=named[0])
    is_recorded = site.build and site.build.responses
    return Refusal("no-sitemap.recording") if is_recorded else no_sitemap("")


def _named_in_recording(site: Gathered) -> list[str]:
    """The sitemaps that the robots.txt files of a recording name."""
    from sitemapcore.inputs.discovery import listed_addresses

    return list(listed_addresses([], site.robots)) if site.build and site.build.responses else []


def _is_about_no_sitemap(refusal: Refusal) -> bool:
    return "no-sitemap" in refusal.key


def _open_sitemaps(files: FileSet, site: Gathered, progress: Progress) -> None:
    if refusal := _refusal_of(site):
        if _is_about_no_sitemap(refusal) and not site.sitemaps:
            raise NoSitemap(refusal, site.build, _named_in_recording(site))
        raise refusal
    files.build = site.build
    held = 0
    # If only robots.txt was given, it is checked as a sitemap, so that a finding says what it is.
    by_name = {file.name: file for file in site.sitemaps or site.robots[-1:]}
    for name, member in by_name.items():
        document = files.open(name, name, load(member.content(), name))
        if held > _MOST_UNCOMPRESSED:
            document.work()
            document.compress()
        held += document.length
        progress(len(files.documents), 0)
