"""The table of hosts. Each has a module here that says what it answers to an address."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias


class HostEntry(NamedTuple):
    """What tells that a site is on a host."""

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


# To add a host, add an entry, and a module of the same name with a function `read`.
HOSTS: Mapping[str, HostEntry] = {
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
        marker_files=["_worker.js", "_routes.json"],
        # A path with a domain, or the removal of a header.
        own_syntax={"_headers": r"https://|! "},
    ),
    "vercel": HostEntry("Vercel", domains=["vercel.app"], settings_files=["vercel.json"]),
    "plain": HostEntry("nginx, Apache"),
}
HOST_NAMES = tuple(HOSTS)
# A name in the table of hosts, such as "netlify".
HostName: TypeAlias = str
