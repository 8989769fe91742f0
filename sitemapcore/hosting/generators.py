"""Which setting of a site generator decides each part of the addresses that it writes."""

from collections import Counter
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.hosting.answers import Site

Aspect: TypeAlias = Literal["origin", "path", "ending", "noindex"]


class Generator(NamedTuple):
    """A site generator's file of settings, and the setting for each aspect that has one."""

    name: str
    config: str
    settings: tuple[str, str, str, str]
    # The command for a release, if its preview server writes local addresses into the same folder.
    command: str = ""

    def setting(self, aspect: Aspect) -> str:
        return self.settings[("origin", "path", "ending", "noindex").index(aspect)]


_GENERATORS = (
    Generator("Hugo", "hugo.toml", ("baseURL", "baseURL", "uglyURLs", ""), "hugo"),
    Generator("Jekyll", "_config.yml", ("url", "baseurl", "permalink", ""), "jekyll build"),
    Generator("Astro", "astro.config.mjs", ("site", "base", "build.format", "")),
    Generator(
        "Next.js",
        "app/sitemap.ts, next-sitemap.config.js",
        ("url, siteUrl", "url, siteUrl", "url, trailingSlash", ""),
    ),
    Generator("Docusaurus", "docusaurus.config.js", ("url", "baseUrl", "trailingSlash", "noIndex")),
    Generator(
        "VitePress",
        ".vitepress/config.js",
        ("sitemap.hostname", "sitemap.hostname", "cleanUrls", ""),
    ),
    Generator("MkDocs", "mkdocs.yml", ("site_url", "site_url", "use_directory_urls", "")),
    Generator("Sphinx", "conf.py", ("html_baseurl", "sitemap_url_scheme", "html_file_suffix", "")),
)


def generator_of(site: Site) -> Generator | None:
    """Some mark only their home page, so one page is enough."""
    names = Counter(head.generator for _, head in site.build.pages_in(site.root) if head.generator)
    name = next((name for name, _ in names.most_common(1)), "")
    return next((generator for generator in _GENERATORS if generator.name == name), None)
