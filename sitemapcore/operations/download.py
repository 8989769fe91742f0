"""Commands with which the user can download or record addresses. Nothing here runs them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from sitemapcore.engine.fileset import FileSet
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.values.urls import Url, download_path, robots_address

if TYPE_CHECKING:
    from sitemapcore.site.build import Build

FOLDER = "sitemaps"
PAGE_LIST = "pages.txt"

# Only in its parallel mode does curl fetch all the others and still fail if one address does.
_CURL = "curl --fail --parallel --parallel-max 1 --location --globoff --create-dirs"
# Like a crawler, it carries no cookie and no HSTS from one address to the next. Nothing is left on
# the disk but the recording.
_WGET_OPTIONS = "--tries=2 --timeout=30 --no-cookies --no-hsts --delete-after --no-directories"
# Seconds between requests: as a rule, and after a server has answered 429 or broken off.
_WAIT, _LONG_WAIT = 1, 5
_RECORDING_NAME = pattern(r"(?i)([^/\\]*?)(?:-([0-9]{1,9}))?\.warc(?:\.gz)?$")
# Windows takes 8,191 characters in a line.
_LONGEST_LINE = 8_000
_LONGEST_NAME = 200
# Addresses go in double quotes, the only kind that sh, PowerShell and cmd share. Inside those, no
# shell gives these characters a meaning, so they need no percent-encoding.
_INERT = "/:?&=@,;+*'()[]%"
_STRAY_PERCENT = pattern(r"%(?![0-9A-F]{2})")


def download_command(addresses: Iterable[str]) -> str:
    """A curl command that saves each canonical address under folders for its host and path."""
    lines: list[str] = []
    for argument in _arguments(addresses):
        if not lines or len(lines[-1]) + len(argument) > _LONGEST_LINE:
            lines.append(_CURL)
        lines[-1] += argument
    return " &&\n".join(lines)


def record_command(
    name: str, addresses: Sequence[str] = (), list_file: str = "", is_slow: bool = False
) -> str:
    """A wget command that records canonical addresses, and those in a file, as NAME.warc.gz."""
    wait = _LONG_WAIT if is_slow else _WAIT
    sources = [f"--input-file={list_file}"] if list_file else []
    sources += [f'"{_source_and_path(address)[0]}"' for address in addresses]
    return " ".join([f"wget --wait={wait}", _WGET_OPTIONS, f"--warc-file={name}", *sources])


def first_command(sitemap: str) -> str:
    """The wget command that records a sitemap and its site's robots.txt."""
    return record_command("sitemaps", [robots_address(sitemap), sitemap])


def free_name(stem: str, build: "Build | None") -> str:
    """A name for the next recording that no earlier one has, since wget would overwrite it."""
    names = build.recordings if build else ()
    taken = [found for name in names if (found := _RECORDING_NAME.search(name))]
    if all(found[1] != stem for found in taken):
        return stem
    return f"{stem}-{max(int(found[2] or 1) for found in taken) + 1}"


def unopened_addresses(files: FileSet) -> Iterator[str]:
    """The addresses of the sitemaps that an open index lists and that are not open.

    They come one by one, since an index may list 50,000 and every keystroke asks again.
    """
    children = files.listings.children.values()
    seen = {address for listed in children for address, child in listed.items() if child}
    # An address that is not valid has an empty meaning.
    seen.add("")
    indexes = (document for document in files.documents.values() if document.format is INDEX)
    for entries in (entries for index in indexes for entries in index.view.entries):
        for address in entries.addresses.meanings:
            if address not in seen:
                seen.add(address)
                yield address


def _arguments(addresses: Iterable[str]) -> Iterator[str]:
    """curl's arguments for each address: where to save it, and what to fetch."""
    taken: set[str] = set()
    for number, (address, path) in enumerate(map(_source_and_path, addresses), 1):
        # Most disks do not tell capitals from small letters.
        folder = f"{FOLDER}/{number}" if path.lower() in taken else FOLDER
        taken.add(path.lower())
        yield f' -o "{folder}/{path}" "{address}"'


@lru_cache(maxsize=256)
def _source_and_path(address: str) -> tuple[str, str]:
    """The address to fetch, and a path by which the saved file is later matched to its index."""
    url = Url(address)
    *folders, name = download_path(url).split("/")
    name = (name + url.query).lstrip("?").replace("?", "_").replace("&", "_")
    path = "/".join(_file_name(part) for part in (*folders, name or "sitemap") if part)
    # cmd expands what stands between two percent signs, unless each starts an escape.
    source = _STRAY_PERCENT.sub("%25", address.partition("#")[0])
    return quote(source, _INERT, errors="replace"), path


def _file_name(segment: str) -> str:
    """A safe name: it neither leaves its folder nor is hidden, as configuration files are."""
    name = quote(unquote(segment), "=,+", errors="replace")[-_LONGEST_NAME:]
    return f"%2E{name[1:]}" if name.startswith(".") else name
