"""What one named host answers to one address, from a built folder and the host's own files."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Literal, Protocol, TypeAlias, get_args

from sitemapcore.hosting.answers import Answer, HostRule
from sitemapcore.hosting.build import Build
from sitemapcore.hosting.providers import habits

HostName: TypeAlias = Literal["github", "netlify", "cloudflare", "vercel", "plain"]
HOST_NAMES: tuple[HostName, ...] = get_args(HostName)
# By a file's usual name, such as "_redirects": the name to quote it under, and its text.
HostFiles: TypeAlias = Mapping[str, tuple[str, str]]

_HOSTS: Mapping[HostName, tuple[type[habits.Folder], tuple[str, ...]]] = {
    "github": (habits.GitHubFolder, ()),
    "netlify": (habits.NetlifyFolder, ("_redirects", "_headers", "netlify.toml")),
    "cloudflare": (habits.CloudflareFolder, ("_redirects", "_headers")),
    "vercel": (habits.VercelFolder, ("vercel.json",)),
    "plain": (habits.PlainFolder, ()),
}


class Provider(Protocol):
    @property
    def unread(self) -> Sequence[HostRule]:
        """The lines or files that could not be read, or that this host drops."""

    def answer(self, address: str) -> Answer:
        """For an address in canonical form. A redirect is not followed."""


def provider(name: HostName, build: Build, root: str, base: str, files: HostFiles) -> Provider:
    """The host `name`, with the folder `root` of the build published at the address `base`."""
    folder_type, own_files = _HOSTS[name]
    folder = folder_type(build, root, base)
    if not any(file in files for file in own_files):
        return folder
    # Most sites have no rules, and need not wait for the parsers to load.
    router: Provider = import_module(f"{__name__}.{name}").read(folder, files)
    return router
