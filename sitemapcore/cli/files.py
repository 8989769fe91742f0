"""Reading and writing the user's files."""

import os
import sys
from pathlib import Path

from sitemapcore.limits import MAX_INPUT_BYTES
from sitemapcore.operations.refusal import Refusal


def read(name: str) -> bytes:
    """Stops just past the limit, which is enough to refuse the file."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_INPUT_BYTES + 1)


def replace(path: Path, content: bytes) -> None:
    """The file holds either its old content or all of the new."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def write_new(folder: Path, contents: dict[str, bytes]) -> None:
    """Writes nothing if any of the files exists."""
    for name in contents:
        if os.path.lexists(folder / name):
            raise Refusal("exists", file=str(folder / name))
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        replace(folder / name, content)
