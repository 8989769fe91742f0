"""The table of hosts. What each answers to an address is in `site/hosts/`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from sitemapcore.patterns import pattern

# A key of `HOSTS`, such as "netlify".
HostName: TypeAlias = str


class HostEntry(NamedTuple):
    """A host, with the signs which show that a site is published on it."""

    # Its name in messages and menus.
    label: str
    # The domains under which it gives each site an address.
    domains: Sequence[str] = ()
    # The files of rules that it reads in the published folder.
    rule_files: Sequence[str] = ()
    # The files of settings that it reads there or in a folder above.
    settings_files: Sequence[str] = ()
    # Other files, there or above, that no other host has a use for.
    marker_files: Sequence[str] = ()
    # For a file that other hosts read too: a pattern for a line that only this host understands.
    own_syntax: Mapping[str, str] = {}
    # Whether it takes the site's domain from a file named CNAME.
    reads_cname: bool = False


# Cloudflare Pages runs this program, which is one file or a folder of modules.
WORKER_FILES = ("_worker.js", "_worker.js/index.js")
# To add a host, add an entry, and a module of its name in `site/hosts/` with a function `read`.
HOSTS: Mapping[HostName, HostEntry] = {
    "github": HostEntry("GitHub Pages", domains=["github.io"], reads_cname=True),
    "netlify": HostEntry(
        "Netlify",
        domains=["netlify.app"],
        rule_files=["_redirects", "_headers"],
        settings_files=["netlify.toml"],
        own_syntax={
            "_redirects": r"https?://"  # A source with a domain.
            r"|\S++\s++[^\s/=:#]++="  # A query parameter.
            r"|\S++\s++\S++\s++(?:\d{3}!|4\d\d\b|\d{3}\s++\w++=)"  # Force, an error or a condition.
            r"|\S++\s++https?://\S++\s++200\b"  # A proxy.
        },
    ),
    "cloudflare": HostEntry(
        "Cloudflare",
        domains=["pages.dev", "workers.dev"],
        rule_files=["_redirects", "_headers"],
        settings_files=["wrangler.json", "wrangler.jsonc", "wrangler.toml"],
        marker_files=[*WORKER_FILES, "_routes.json"],
        # A path with a domain, or the removal of a header.
        own_syntax={"_headers": r"https://|! "},
    ),
    "vercel": HostEntry("Vercel", domains=["vercel.app"], settings_files=["vercel.json"]),
    "plain": HostEntry("nginx, Apache"),
}
HOST_NAMES = tuple(HOSTS)

RULE_FILES = {kind for host in HOSTS.values() for kind in host.rule_files}
_SETTINGS_FILES = {kind for host in HOSTS.values() for kind in host.settings_files}
# A browser may have added a number to the name, and an editor `.txt`.
_FILE_NAME = pattern(r"(?<![^/\\])(\w++)(?: ?\(\d+\))?(\.[a-z]+|)??(?:\.txt)?$")
# The settings of Apache, nginx and IIS. We do not evaluate them, so one given by itself is refused.
SERVER_RULES = pattern(r"(?<![^/\\])(?:\.htaccess|nginx\.conf|web\.config)$")


def kind_of_rules(name: str) -> str:
    """The proper name of a host's file of rules, such as `vercel.json`, or "" for another file."""
    match = _FILE_NAME.search(name)
    kind = "".join(match.groups("")) if match else ""
    return kind if kind in RULE_FILES or kind in _SETTINGS_FILES else ""
