"""A command with which the user can download listed sitemaps. Nothing here runs it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from urllib.parse import quote, unquote

from sitemapcore.patterns import pattern
from sitemapcore.syntax.file_names import file_path
from sitemapcore.syntax.urls import Url

FOLDER = "sitemaps"

_CURL = "curl --fail --location --globoff --create-dirs"
# Windows takes 8,191 characters in a line.
_LONGEST_LINE = 8_000
_LONGEST_NAME = 200
# Only double quotes work in sh, PowerShell and cmd alike. None of them acts on these inside those.
_INERT = "/:?&=@,;+*'()[]%"
_STRAY_PERCENT = pattern(r"%(?![0-9A-F]{2})")


def download_command(addresses: Iterable[str]) -> str:
    """The addresses are canonical. Each file goes into the folders of its host and path."""
    lines: list[str] = []
    for argument in _arguments(addresses):
        if not lines or len(lines[-1]) + len(argument) > _LONGEST_LINE:
            lines.append(_CURL)
        lines[-1] += argument
    return "\n".join(lines)


def _arguments(addresses: Iterable[str]) -> Iterator[str]:
    taken: set[str] = set()
    for number, (address, path) in enumerate(map(_source_and_path, addresses), 1):
        # Most disks do not tell capitals from small letters.
        folder = f"{FOLDER}/{number}" if path.lower() in taken else FOLDER
        taken.add(path.lower())
        yield f' -o "{folder}/{path}" "{address}"'


@lru_cache(maxsize=256)
def _source_and_path(address: str) -> tuple[str, str]:
    """The path is one by which the file is recognised when it is opened."""
    url = Url(address)
    *folders, name = file_path(url).split("/")
    name = (name + url.query).lstrip("?").replace("?", "_").replace("&", "_")
    path = "/".join(_file_name(own) for own in (*folders, name or "sitemap") if own)
    # cmd expands what stands between two percent signs, unless each starts an escape.
    source = _STRAY_PERCENT.sub("%25", address.partition("#")[0])
    return quote(source, _INERT, errors="replace"), path


def _file_name(segment: str) -> str:
    """It can neither lead out of its folder nor be a hidden file, which programs may obey."""
    name = quote(unquote(segment), "=,+", errors="replace")[-_LONGEST_NAME:]
    return f"%2E{name[1:]}" if name.startswith(".") else name
