"""Which setting of a site generator decides each part of the addresses that it writes."""

from collections import Counter
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.hosting.sites import Site
from sitemapcore.syntax.urls import origin_of

Aspect: TypeAlias = Literal["origin", "path", "extra", "ending", "noindex", "filter"]


class Generator(NamedTuple):
    """A site generator's file of settings, and the setting for each aspect that has one."""

    name: str
    config: str
    # Each is a name, and after a "=" the right value, if the site's address tells it.
    origin: str
    path: str
    ending: str
    noindex: str = ""
    # What leaves single pages out of the sitemap.
    filter: str = ""
    # For a folder too many, if that has another cause than a wrong path.
    extra: str = ""
    # The command for a release, if its preview server writes local addresses into the same folder.
    command: str = ""

    def setting(self, aspect: Aspect, base: str) -> tuple[str, str]:
        """Its name and its value for a site at `base`. Either may be ""."""
        written = (self.extra or self.path) if aspect == "extra" else getattr(self, aspect)
        name, _, value = written.partition("=")
        origin = origin_of(base)
        return name, value.format(base=base, origin=origin, path=base.removeprefix(origin))


_GENERATORS = (
    Generator("Hugo", "hugo.toml", "baseURL={base}", "baseURL={base}", "uglyURLs", command="hugo"),
    Generator(
        "Jekyll", "_config.yml", "url={origin}", "baseurl", "permalink", command="jekyll build"
    ),
    Generator(
        "Astro", "astro.config.mjs", "site={origin}", "base={path}", "build.format", filter="filter"
    ),
    Generator(
        "Next.js",
        "app/sitemap.ts, next-sitemap.config.js",
        "url, siteUrl",
        "url, siteUrl",
        "url, trailingSlash",
    ),
    Generator(
        "Docusaurus",
        "docusaurus.config.js",
        "url={origin}",
        "baseUrl={path}",
        "trailingSlash",
        "noIndex",
        filter="sitemap.ignorePatterns",
    ),
    Generator(
        "VitePress",
        ".vitepress/config.js",
        "sitemap.hostname={base}",
        "sitemap.hostname={base}",
        "cleanUrls",
        filter="sitemap.transformItems",
    ),
    Generator("MkDocs", "mkdocs.yml", "site_url={base}", "site_url={base}", "use_directory_urls"),
    Generator(
        "Sphinx",
        "conf.py",
        "html_baseurl={base}",
        "html_baseurl={base}",
        "html_file_suffix",
        filter="sitemap_excludes",
        extra="sitemap_url_scheme={{link}}",
    ),
)


def generator_of(site: Site) -> Generator | None:
    """Some mark only their home page, and a folder below it may come from another."""
    home = site.build.heads.get(f"{site.root}index.html")
    names = Counter(head.generator for _, head in site.pages() if head.generator)
    name = (home and home.generator) or next((name for name, _ in names.most_common(1)), "")
    return next((generator for generator in _GENERATORS if generator.name == name), None)
