"""The patterns that `--ignore` takes, such as `/old/*`."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from urllib.parse import unquote

from sitemapcore.values.urls import Url


def path_matches(address: str, patterns: Iterable[str]) -> bool:
    """Whether any pattern matches the address's path, percent-encoded or not."""
    path = Url(address).path or "/"
    return any(fnmatchcase(form, pattern) for pattern in patterns for form in (path, unquote(path)))
