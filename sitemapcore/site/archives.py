"""The files in a zip. They are read from it as they are needed, and never written to disk."""

import zlib
from functools import partial
from typing import IO, TYPE_CHECKING

from sitemapcore.limits import MAX_ZIP_BYTES, MAX_ZIP_FILES
from sitemapcore.operations.refusal import Refusal
from sitemapcore.site.discovery import Member, may_matter

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo


def is_zip(name: str, head: bytes) -> bool:
    """Whether to open a file as a site. A zip named like a sitemap is checked, and reported."""
    is_named = name.lower().endswith(".zip") or name == "-"
    return is_named and head.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def members_of_zip(file: IO[bytes], name: str, prefix: str = "") -> list[Member]:
    """The zip's files that may matter, with `prefix` before their names. `name` names the zip."""
    from zipfile import BadZipFile, ZipFile

    try:
        archive = ZipFile(file)
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise Refusal("zip", file=name) from error
    infos = [info for info in archive.infolist() if not info.is_dir()]
    if len(infos) > MAX_ZIP_FILES:
        raise Refusal("zip.files", file=name, limit=MAX_ZIP_FILES)
    require_within_limit(sum(info.file_size for info in infos), name)
    paths = ((info.filename.replace("\\", "/").removeprefix("./"), info) for info in infos)
    return [
        Member(prefix + path, partial(_read, archive, info, name))
        for path, info in paths
        if may_matter(path)
    ]


def require_within_limit(unpacked: int, name: str) -> None:
    """Refuses a zip that unpacks to too many bytes. Callers also count the gzip files inside it."""
    if unpacked > MAX_ZIP_BYTES:
        raise Refusal("zip.size", file=name, limit=MAX_ZIP_BYTES // 2**20)


def _read(archive: "ZipFile", info: "ZipInfo", name: str, most: int) -> bytes:
    from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile

    # With other methods `zipfile` cannot limit how much it unpacks, so a zip bomb would go off.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal("zip", file=name)
    try:
        with archive.open(info) as member:
            return member.read(min(most, info.file_size + 1))
    except (BadZipFile, RuntimeError, EOFError, ValueError, zlib.error) as error:
        raise Refusal("zip", file=name) from error
