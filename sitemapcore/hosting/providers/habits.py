"""Which file each host serves for a path when no rule applies, and when it redirects instead."""

from collections.abc import Sequence
from unicodedata import normalize
from urllib.parse import unquote

from sitemapcore.hosting.answers import Answer, HostRule, Missing, Page, Redirect, Unknown
from sitemapcore.hosting.build import Build
from sitemapcore.patterns import pattern
from sitemapcore.syntax.urls import normal_escapes, origin_of

MISSING = Missing()
ELSEWHERE = Unknown("elsewhere")
_SLASHES = pattern("//+")


class Folder:
    """The folder `root` of a build, published at the address `base` by a host without rules."""

    unread: Sequence[HostRule] = ()
    # The status of the redirect that adds or drops a slash. None where the host serves both forms.
    slash_status: int | None = 301

    def __init__(self, build: Build, root: str, base: str) -> None:
        self.build, self.root = build, root
        self.origin = origin_of(base)
        self.base_path = base[len(self.origin) :]

    def answer(self, address: str, may_have_file: bool = False) -> Answer:
        origin, path, query = self.split(address)
        return self.serve(path, query) if origin == self.origin else ELSEWHERE

    def suspects(self, addresses: Sequence[str]) -> Sequence[int]:
        return ()

    def split(self, address: str) -> tuple[str, str, str]:
        """The origin, the path, and the query with its question mark."""
        query = ""
        if "?" in address or "#" in address:
            address, mark, query = address.partition("#")[0].partition("?")
            query = mark + query
        slash = address.find("/", len("https://"))
        return address[:slash], address[slash:], query

    def serve(self, path: str, query: str = "") -> Answer:
        if path.startswith(self.base_path):
            name = path[len(self.base_path) :]
            if "//" in path:
                name = _SLASHES.sub("/", name).removeprefix("/")
            found = self._find(path, self.root + (_decoded(name) if "%" in name else name))
        elif f"{path}/" == self.base_path:
            found = self.base_path if self.slash_status else self._find(self.base_path, self.root)
        else:
            return ELSEWHERE
        if isinstance(found, str):
            return Redirect(self.origin + found + query, self.slash_status or 301)
        return found or MISSING

    def _find(self, path: str, name: str) -> Answer | str | None:
        """The answer, or the path that the host redirects to. `name` is the path in the build."""
        raise NotImplementedError

    def _page(self, name: str) -> Page | None:
        heads = self.build.heads
        return Page(name, heads[name]) if name in heads else None

    def _index(self, folder: str) -> Page | None:
        return self._page(f"{folder}index.html") or self._page(f"{folder}index.htm")


def _decoded(path: str) -> str:
    return normalize("NFC", unquote(path))


class PlainFolder(Folder):
    def _find(self, path: str, name: str) -> Answer | str | None:
        if path[-1] == "/":
            return self._index(name) or (Missing(403) if self.build.files_in(name) else None)
        return self._page(name) or (f"{path}/" if self.build.files_in(f"{name}/") else None)


class GitHubFolder(Folder):
    def _find(self, path: str, name: str) -> Answer | str | None:
        if path[-1] == "/":
            return self._index(name)
        page = self._page(name) or self._page(f"{name}.html")
        return page or (self._index(f"{name}/") and f"{path}/")


class NetlifyFolder(Folder):
    def _find(self, path: str, name: str) -> Answer | str | None:
        has_slash = path[-1] == "/"
        stem = name.removesuffix("/")
        folder = name if has_slash else f"{name}/"
        names: Sequence[str] = (stem, f"{stem}.html", f"{folder}index.html", f"{folder}index.htm")
        if name == self.root:
            names = names[2:]
        heads = self.build.heads
        file = next(filter(heads.__contains__, names), None) or self._in_any_case(names)
        if not file:
            return None
        if self.slash_status:
            # What Netlify calls pretty URLs: small letters, and a slash only after a folder.
            pretty = path
            if not path.islower() and heads[file]:
                pretty = self.base_path + normal_escapes(path[len(self.base_path) :].lower())
            if ("/" in file[len(stem) :] or name == self.root) != has_slash:
                return pretty[:-1] if has_slash else f"{pretty}/"
            if pretty != path:
                return pretty
        return Page(file, heads[file])

    def _in_any_case(self, names: Sequence[str]) -> str | None:
        files = map(self.build.by_lower_case.get, map(str.casefold, names))
        return next((file for file in files if file and file.startswith(self.root)), None)


class CloudflareFolder(Folder):
    slash_status = 308

    def _find(self, path: str, name: str) -> Answer | str | None:
        if path[-1] == "/":
            if page := self._page(f"{name}index.html"):
                return page
            if path.endswith("/index/"):
                return path.removesuffix("index/")
            has_name = name != self.root and not path.endswith("//")
            return path[:-1] if has_name and self._page(f"{name[:-1]}.html") else None
        if page := self._page(name):
            if path.endswith("/index.html"):
                return path.removesuffix("index.html")
            is_clean = not path.endswith(".html") or self._page(name.removesuffix(".html"))
            return page if is_clean else path.removesuffix(".html")
        if path.endswith("/index"):
            return path.removesuffix("index")
        return self._page(f"{name}.html") or (self._page(f"{name}/index.html") and f"{path}/")


class VercelFolder(Folder):
    slash_status = None
    has_clean_urls = False

    def _find(self, path: str, name: str) -> Answer | str | None:
        if name == self.root:
            return self._index(name)
        stem = name.removesuffix("/")
        if not self.has_clean_urls:
            return self._page(stem) or self._index(f"{stem}/")
        # With clean URLs, a page is no longer published under its file's name.
        page = None if stem.endswith(".html") else self._page(stem)
        return page or self._page(f"{stem}.html") or self._index(f"{stem}/")


FOLDERS = {
    "github": GitHubFolder,
    "netlify": NetlifyFolder,
    "cloudflare": CloudflareFolder,
    "vercel": VercelFolder,
    "plain": PlainFolder,
}
