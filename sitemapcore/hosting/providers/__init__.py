"""What one named host answers to one address, from a built folder and the host's own files."""

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol, TypeAlias, get_args

from sitemapcore.hosting.answers import Answer, HostRule
from sitemapcore.hosting.build import Build
from sitemapcore.hosting.providers import habits

HostName: TypeAlias = Literal["github", "netlify", "cloudflare", "vercel", "plain"]
HOST_NAMES: tuple[HostName, ...] = get_args(HostName)
# By a file's usual name, such as "_redirects": the name to quote it under, and its text.
HostFiles: TypeAlias = Mapping[str, tuple[str, str]]


class Provider(Protocol):
    @property
    def unread(self) -> Sequence[HostRule]:
        """The lines or files that could not be read, or that this host drops."""

    def answer(self, address: str, may_have_file: bool = False) -> Answer:
        """For an address in canonical form. A redirect is not followed.

        With `may_have_file`, a rule that a file would beat does not apply.
        """

    def suspects(self, addresses: Sequence[str]) -> Sequence[int]:
        """The indexes of those that a rule might decide even if they have a file."""


def provider(name: HostName, build: Build, root: str, base: str, files: HostFiles) -> Provider:
    """The host `name`, with the folder `root` of the build published at the address `base`."""
    # Most sites have no rules, and need not wait for the readers of rules to load.
    site = (build, root, base)
    if name == "netlify" and files.keys() & {"_redirects", "_headers", "netlify.toml"}:
        from sitemapcore.hosting.providers import netlify

        return netlify.read(habits.NetlifyFolder(*site), files)
    if name == "cloudflare" and files.keys() & {"_redirects", "_headers"}:
        from sitemapcore.hosting.providers import cloudflare

        return cloudflare.read(habits.CloudflareFolder(*site), files)
    if name == "vercel" and "vercel.json" in files:
        from sitemapcore.hosting.providers import vercel

        return vercel.read(habits.VercelFolder(*site), files)
    return habits.FOLDERS[name](*site)
