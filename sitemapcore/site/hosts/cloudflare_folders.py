"""How Cloudflare Pages and Cloudflare Workers find a file, and which of the two serves a site."""

from collections.abc import Mapping
from functools import cached_property
from itertools import product
from typing import Any

from sitemapcore.patterns import pattern
from sitemapcore.site.answers import Answer, HostRule, Missing, Served, Unknown
from sitemapcore.site.build import Build, folders_of
from sitemapcore.site.hosts.files import HostFile
from sitemapcore.site.hosts.folder import MISSING, PublishedFolder

# The values that wrangler accepts for two settings of `assets`. The first is the default.
_CHOICES = {
    "html_handling": ("auto-trailing-slash", "force-trailing-slash", "drop-trailing-slash", "none"),
    "not_found_handling": ("none", "404-page", "single-page-application"),
}
_PAGE_ENDING = pattern(r"/index(?:\.html)?$|\.html$|/$")
_LAST_SLASH = pattern("/$")


class CloudflareFolder(PublishedFolder):
    """What Pages and Workers have in common."""

    # Whether `/a.html` is redirected to an address without the ending.
    drops_endings = True

    def falls_back_to_home(self, name: str) -> bool:
        """Whether the home page is served in place of this file, if that is missing."""
        raise NotImplementedError

    def not_found(self, name: str) -> Answer:
        home = self.page(f"{self.root}index.html")
        if not (home and self.falls_back_to_home(name)):
            return MISSING
        # Only an app's script can make another page of the home page.
        return Unknown("app") if self._is_app else Missing(200, shows_home=True)

    @cached_property
    def _is_app(self) -> bool:
        home = self.build.heads[f"{self.root}index.html"]
        return bool(home and home.is_shell) or len(self.build.pages_in(self.root)) == 1


def folder_for(build: Build, root: str, base: str, wrangler: HostFile | None) -> CloudflareFolder:
    """The folder as Pages or as Workers would serve it.

    A site is on Workers if its address says so, or if wrangler's settings give it `assets`.
    """
    settings: Mapping[str, Any] = {}
    if wrangler:
        is_json = ".json" in wrangler.name.rpartition("wrangler")[2]
        settings = (wrangler.json(allows_comments=True) if is_json else wrangler.toml()) or {}
    pages = PagesFolder(build, root, base)
    has_assets = "assets" in settings and "pages_build_output_dir" not in settings
    is_on_workers = has_assets or pages.origin.endswith(".workers.dev")
    if pages.origin.endswith(".pages.dev") or not is_on_workers:
        return pages
    workers = WorkersFolder(build, root, base)
    if wrangler:
        workers.set_up(wrangler, settings)
    return workers


class PagesFolder(CloudflareFolder):
    slash_status = 308

    def find(self, path: str, name: str) -> Answer | str | None:
        if path[-1] == "/":
            if page := self.page(f"{name}index.html"):
                return page
            if path.endswith("/index/"):
                return path.removesuffix("index/")
            has_name = name != self.root and not path.endswith("//")
            return path[:-1] if has_name and self.page(f"{name[:-1]}.html") else None
        if page := self.page(name):
            if path.endswith("/index.html"):
                return path.removesuffix("index.html")
            is_clean = not path.endswith(".html") or self.page(name.removesuffix(".html"))
            return page if is_clean else path.removesuffix(".html")
        if path.endswith("/index"):
            return path.removesuffix("index")
        if page := self.page(f"{name}.html"):
            return page
        return f"{path}/" if self.page(f"{name}/index.html") else None

    def falls_back_to_home(self, name: str) -> bool:
        """Pages serves the home page unless it finds a worker, or a 404.html above the file."""
        has_worker = self.page(f"{self.root}_worker.js") or self.page(f"{self.root}_routes.json")
        folders = folders_of(name.removeprefix(self.root))
        return not (has_worker or any(self.page(f"{self.root}{f}404.html") for f in folders))


class WorkersFolder(CloudflareFolder):
    slash_status = 307
    _html_handling = _CHOICES["html_handling"][0]
    _not_found_handling = _CHOICES["not_found_handling"][0]
    # The setting that names the site's script, if it has one.
    _script: HostRule | None = None

    def set_up(self, wrangler: HostFile, settings: Mapping[str, Any]) -> None:
        assets = settings.get("assets", {})
        if not isinstance(assets, dict):
            wrangler.refuse(wrangler.offset_of_key("assets"), "value", "assets")
            return
        chosen = {}
        for key, choices in _CHOICES.items():
            chosen[key] = assets.get(key, choices[0])
            if chosen[key] not in choices:
                wrangler.refuse(wrangler.offset_of_key(key), "value", key)
        self._html_handling = chosen["html_handling"]
        self._not_found_handling = chosen["not_found_handling"]
        self.drops_endings = self._html_handling != "none"
        if script := settings.get("main"):
            self._script = wrangler.quote(wrangler.offset_of_key("main"), f"main: {script}")

    def find(self, path: str, name: str) -> Answer | str | None:
        if not self.drops_endings:
            return self.page(name)
        # Each page has one address. Every other form of that address is redirected to it.
        own = f"/{name.removeprefix(self.root)}"
        served, exact = self._served_at(own), self.page(name)
        if served and not own.endswith((".html", "/index")):
            return served
        # A last "index" stands for the folder above it, unless a folder has that very name.
        for ending in (_PAGE_ENDING, _LAST_SLASH):
            stem = ending.sub("", own)
            meant = [exact] if exact else map(self._file, (f"{stem}/index.html", f"{stem}.html"))
            for file, slash in product(filter(None, meant), ("", "/")):
                if stem + slash != own and self._served_at(stem + slash) == file:
                    return ending.sub("", path) + slash
        # A page whose address another page has taken stays at its file's name.
        return served

    def _served_at(self, own: str) -> Served | None:
        """The file that would be served at a path, counted from the site's top."""
        stem, has_slash = own.removesuffix("/"), own.endswith("/")
        flat, index = self._file(f"{stem}.html"), self._file(f"{stem}/index.html")
        if not stem:
            return index if has_slash else None
        if not has_slash and (exact := self._file(own)):
            return exact
        if self._html_handling == "force-trailing-slash":
            return (index or flat) if has_slash else None
        if self._html_handling == "drop-trailing-slash":
            return None if has_slash else flat or index
        return index if has_slash else flat

    def _file(self, own: str) -> Served | None:
        return self.page(self.root + own[1:])

    def falls_back_to_home(self, name: str) -> bool:
        return self._not_found_handling == "single-page-application"

    def not_found(self, name: str) -> Answer:
        return Unknown("server", self._script) if self._script else super().not_found(name)
