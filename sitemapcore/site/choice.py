"""Which hosts a site may be published on, and which of its files hold their rules."""

import re
from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING

from sitemapcore.hosts import HOSTS, RULE_FILES, HostEntry, HostName, kind_of_rules
from sitemapcore.site.build import Build, folder_of_file, folders_of
from sitemapcore.values.urls import Url, origin_of

if TYPE_CHECKING:
    from sitemapcore.site.hosts.folder import Provider


class Host:
    """A host that the site may be on, set up with those of the site's files that it reads."""

    def __init__(self, name: HostName, build: Build, root: str, base: str) -> None:
        # The code for a host is loaded only when a site may be on it.
        from sitemapcore.site.hosts.files import HostFile

        found = _its_files(HOSTS[name], _host_files(build, root))
        files = {kind: HostFile(file, build.texts[file]) for kind, file in found.items()}
        module = import_module(f"sitemapcore.site.hosts.{name}")
        self.name, self.label = name, HOSTS[name].label
        self.files = list(found.values())
        self.provider: Provider = module.read(build, root, base, files)
        # The files that the host would refuse. Reading them has collected their flaws.
        self.refused = [file for file in files.values() if file.flaws]


def possible_hosts(build: Build, root: str, base: str, chosen: HostName | None) -> tuple[Host, ...]:
    """The hosts that may serve the folder `root` at the address `base`.

    It gives none if nothing points to a host, and the site may then be on any.
    """
    names = [chosen] if chosen else (_by_address(base) or _by_files(build, root, base))
    return tuple(Host(name, build, root, base) for name in names)


def _by_address(base: str) -> list[HostName]:
    domain = ".".join(origin_of(base).split(".")[-2:])
    return [name for name, host in HOSTS.items() if domain in host.domains]


def _by_files(build: Build, root: str, base: str) -> list[HostName]:
    """Every host that the site's files point to. Sites keep the files of hosts they have left."""
    files = _host_files(build, root)
    with_sign = [name for name, host in HOSTS.items() if _has_own_sign(host, build, root, files)]
    # A file that none of those reads may be meant for any host that does.
    left = files.keys() - {kind for name in with_sign for kind in _its_files(HOSTS[name], files)}
    readers = [name for name, host in HOSTS.items() if not left.isdisjoint(host.rule_files)]
    has_cname = _names_site(build.texts.get(f"{root}CNAME", ""), base)
    by_cname = [name for name, host in HOSTS.items() if has_cname and host.reads_cname]
    return list(dict.fromkeys([*with_sign, *readers, *by_cname]))


def _has_own_sign(host: HostEntry, build: Build, root: str, files: Mapping[str, str]) -> bool:
    """Whether the site has a file, or a line in one, that only this host understands."""
    if any(kind in files for kind in host.settings_files):
        return True
    if any(folder + name in build for folder in folders_of(root) for name in host.marker_files):
        return True
    for kind, syntax in host.own_syntax.items():
        lines = build.texts[files[kind]].split("\n") if kind in files else ()
        if any(map(re.compile(rf"\s*+(?!#)(?:{syntax})").match, lines)):
            return True
    return False


def _names_site(cname: str, base: str) -> bool:
    """Whether a CNAME file has the site's domain. One with another is only a leftover."""
    named = Url(f"https://{cname.strip()}/").canonical
    domains = {Url(address).host.removeprefix("www.") for address in (named, base)}
    return bool(named) and len(domains) == 1


def _host_files(build: Build, root: str) -> dict[str, str]:
    """The file that counts for each kind of rules, such as `_redirects`.

    A file that was given by itself wins, and otherwise the one nearest to the pages.
    """
    files = {}
    for name in sorted(build.texts, key=lambda name: (name not in build, len(name))):
        kind, folder = kind_of_rules(name), folder_of_file(name)
        is_in_place = folder == root if kind in RULE_FILES else folder in folders_of(root)
        is_loose = name not in build
        if kind and (is_loose or (is_in_place and name == folder + kind)):
            files[kind] = name
    return files


def _its_files(host: HostEntry, files: Mapping[str, str]) -> dict[str, str]:
    """The files that a host reads, by kind. Of several files of settings, it reads the first."""
    settings = [kind for kind in host.settings_files if kind in files][:1]
    return {kind: files[kind] for kind in (*host.rule_files, *settings) if kind in files}
