"""Which setting of a site generator decides each part of the addresses that it writes.

Each setting here has been seen to cure its fault in a real build. Add none that has not.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.site.site import Site
from sitemapcore.values.urls import origin_of

Aspect: TypeAlias = Literal[
    # The scheme and host, and the folder that the site is published in.
    "origin",
    "path",
    # The addresses have a folder too many. It is a language's, or any other.
    "language",
    "extra",
    # The host redirects the addresses to another ending.
    "add-slash",
    "drop-slash",
    "drop-html",
    # Every page says noindex.
    "noindex",
    # Single pages should be left out of the sitemap.
    "filter",
    # The sitemap has no entries.
    "empty",
]
_QUOTES_ADDRESS = pattern(r"\{(?:base|origin|path)\}")


class Generator(NamedTuple):
    """A site generator, and the settings that decide its sitemap."""

    name: str
    # The file that holds its settings.
    config: str
    # Each is "name" or "name=value". The value may hold {base}, {origin} or {path} of the site.
    settings: Mapping[Aspect, str]
    # The command for a release, if its preview server writes local addresses into the same folder.
    command: str = ""
    # The origin that its new sites start with, if that looks like a real one.
    first_origin: str = ""
    # Whether it can leave pages for a server to write.
    has_server: bool = False

    def setting(self, aspect: Aspect, base: str) -> tuple[str, str]:
        """The name of the setting for an aspect, and its right value for a site at `base`.

        The name, the value and `base` are each "" if they are not known.
        """
        is_about_path = aspect in ("language", "extra") and aspect not in self.settings
        name, _, value = self.settings.get("path" if is_about_path else aspect, "").partition("=")
        if not base and _QUOTES_ADDRESS.search(value):
            return name, ""
        origin = origin_of(base)
        return name, value.format(base=base, origin=origin, path=base.removeprefix(origin))


_GENERATORS = (
    Generator(
        "Hugo",
        "hugo.toml",
        {"origin": "baseURL={base}", "path": "baseURL={base}", "drop-html": "uglyURLs=false"},
        command="hugo",
        first_origin="https://example.org",
    ),
    Generator(
        "Jekyll",
        "_config.yml",
        {
            "origin": "url={origin}",
            "path": "baseurl",
            "extra": "url, baseurl",
            "drop-html": "permalink=pretty",
        },
        command="jekyll build",
    ),
    Generator(
        "Astro",
        "astro.config.mjs",
        {
            "origin": "site={origin}",
            "path": "base={path}",
            "add-slash": "trailingSlash=always",
            "drop-slash": "trailingSlash=never",
            "filter": "filter",
        },
        first_origin="https://example.com",
        has_server=True,
    ),
    Generator(
        "Next.js",
        "app/sitemap.ts, next-sitemap.config.js",
        {"origin": "url, siteUrl", "path": "url, siteUrl"},
        has_server=True,
    ),
    Generator(
        "Docusaurus",
        "docusaurus.config.js",
        {
            "origin": "url={origin}",
            "path": "baseUrl={path}",
            "add-slash": "trailingSlash=true",
            "noindex": "noIndex=false",
            "filter": "sitemap.ignorePatterns",
        },
    ),
    Generator(
        "VitePress",
        ".vitepress/config.js",
        {
            "origin": "sitemap.hostname={base}",
            "path": "sitemap.hostname={base}",
            "drop-html": "cleanUrls=true",
            "filter": "sitemap.transformItems",
        },
    ),
    Generator(
        "MkDocs",
        "mkdocs.yml",
        {
            "origin": "site_url={base}",
            "path": "site_url={base}",
            "drop-html": "use_directory_urls=true",
            "empty": "site_url={base}",
        },
    ),
    Generator(
        "Sphinx",
        "conf.py",
        {
            "origin": "html_baseurl={base}",
            "path": "html_baseurl={base}",
            "language": "sitemap_url_scheme={{link}}",
            "filter": "sitemap_excludes",
        },
    ),
)


def generator_of(site: Site) -> Generator | None:
    """The generator that made a site, if its pages show it.

    The home page counts most. Some generators mark no other page, and a folder of the site may come
    from a second generator.
    """
    home = site.build.heads.get(f"{site.root}index.html")
    names = Counter(head.generator for _, head in site.pages() if head.generator)
    name = (home and home.generator) or next((name for name, _ in names.most_common(1)), "")
    return next((generator for generator in _GENERATORS if generator.name == name), None)
