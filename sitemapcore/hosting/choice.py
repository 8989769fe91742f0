"""Which hosts a site may be published on, and which of its files hold their rules."""

from sitemapcore.hosting.build import Build, folder_of_file, folders_of
from sitemapcore.hosting.providers import HostName, provider
from sitemapcore.patterns import pattern
from sitemapcore.syntax.urls import origin_of

# A browser or an editor may have changed the name a little.
_RULES_NAME = pattern(
    r"(?<![^/\\])(_redirects|_headers|netlify|vercel)(?: ?\(\d+\))?(\.toml|\.json|)(?:\.txt)?$"
)
_READERS: dict[str, tuple[HostName, ...]] = {
    "_redirects": ("netlify", "cloudflare"),
    "_headers": ("netlify", "cloudflare"),
    "netlify.toml": ("netlify",),
    "vercel.json": ("vercel",),
}
_DOMAINS: dict[str, HostName] = {
    "github.io": "github",
    "netlify.app": "netlify",
    "pages.dev": "cloudflare",
    "vercel.app": "vercel",
}
_CLOUDFLARE_FILES = ("_worker.js", "_routes.json", "wrangler.toml", "wrangler.jsonc")
# Servers' own files of rules, which only the server can be trusted to read.
SERVER_RULES = pattern(r"(?<![^/\\])(?:\.htaccess|nginx\.conf|web\.config)$")


class Host:
    """A host that the site may be on, set up with those of the site's files that it reads."""

    def __init__(self, name: HostName, build: Build, root: str, base: str) -> None:
        its = {k: file for k, file in _rule_files(build, root).items() if name in _READERS[k]}
        texts = {kind: (file, build.texts[file]) for kind, file in its.items()}
        self.name, self.files = name, list(its.values())
        self.provider = provider(name, build, root, base, texts)


def kind_of_rules(name: str) -> str:
    """The proper name of a host's file of rules, such as `vercel.json`, or "" for another file."""
    match = _RULES_NAME.search(name)
    return kind if match and (kind := match[1] + match[2]) in _READERS else ""


def possible_hosts(build: Build, root: str, base: str, chosen: HostName | None) -> tuple[Host, ...]:
    """For the folder `root` at the address `base`. It is empty if the site may be on any host."""
    known = chosen or _DOMAINS.get(".".join(origin_of(base).split(".")[-2:]))
    return tuple(
        Host(name, build, root, base) for name in ([known] if known else _by_files(build, root))
    )


def _rule_files(build: Build, root: str) -> dict[str, str]:
    """By kind. One that was given by itself comes first, and then the nearest to the pages."""
    files = {}
    for name in sorted(build.texts, key=lambda name: (name not in build, len(name))):
        kind, folder = kind_of_rules(name), folder_of_file(name)
        # The settings of a project lie above its build, but these two must be published with it.
        is_in_place = folder == root if kind.startswith("_") else folder in folders_of(root)
        if kind and (name not in build or (is_in_place and name == folder + kind)):
            files[kind] = name
    return files


def _by_files(build: Build, root: str) -> list[HostName]:
    """Sites keep the files of a host that they have left, so every host with a trace counts."""
    kinds = _rule_files(build, root)
    names = [name for kind in sorted(kinds) for name in _READERS[kind]]
    is_on_cloudflare = any(
        folder + name in build for folder in folders_of(root) for name in _CLOUDFLARE_FILES
    )
    if is_on_cloudflare != ("netlify.toml" in kinds):
        names = [
            name for name in names if name != ("netlify" if is_on_cloudflare else "cloudflare")
        ]
    if names and f"{root}CNAME" in build:
        names.append("github")
    return list(dict.fromkeys(names))
