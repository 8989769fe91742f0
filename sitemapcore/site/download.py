"""Commands with which the user can download or record addresses. Nothing here runs them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from urllib.parse import quote, unquote

from sitemapcore.engine.fileset import FileSet
from sitemapcore.hosting.file_names import file_path
from sitemapcore.patterns import pattern
from sitemapcore.reading.elements import INDEX
from sitemapcore.syntax.urls import Url

FOLDER = "sitemaps"

# Only in its parallel mode does curl fetch all the others and still fail if one address does.
_CURL = "curl --fail --parallel --parallel-max 1 --location --globoff --create-dirs"
# One request a second, and nothing is left on the disk but the recording.
_WGET = "wget --wait=1 --tries=2 --timeout=30 --delete-after --no-directories"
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


def record_command(name: str, addresses: Sequence[str]) -> str:
    """A wget command that records canonical addresses or, without any, those in pages.txt."""
    sources = [f'"{_source_and_path(address)[0]}"' for address in addresses]
    return " ".join([_WGET, f"--warc-file={name}", *(sources or ["--input-file=pages.txt"])])


def unopened_addresses(files: FileSet) -> Iterator[str]:
    """Yields lazily, since an index may list 50,000 sitemaps and every keystroke asks again."""
    seen = {"", *(url for listed in files.links.children.values() for url in listed if listed[url])}
    indexes = (document for document in files.documents.values() if document.format is INDEX)
    for entries in (entries for index in indexes for entries in index.view.entries):
        for address in entries.addresses.meanings:
            if address not in seen:
                seen.add(address)
                yield address


def _arguments(addresses: Iterable[str]) -> Iterator[str]:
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
    *folders, name = file_path(url).split("/")
    name = (name + url.query).lstrip("?").replace("?", "_").replace("&", "_")
    path = "/".join(_file_name(part) for part in (*folders, name or "sitemap") if part)
    # cmd expands what stands between two percent signs, unless each starts an escape.
    source = _STRAY_PERCENT.sub("%25", address.partition("#")[0])
    return quote(source, _INERT, errors="replace"), path


def _file_name(segment: str) -> str:
    """A safe name: it neither leaves its folder nor is hidden, as configuration files are."""
    name = quote(unquote(segment), "=,+", errors="replace")[-_LONGEST_NAME:]
    return f"%2E{name[1:]}" if name.startswith(".") else name
