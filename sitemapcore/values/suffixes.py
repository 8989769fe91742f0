"""The public suffix list: how hosts end. It is read only for a host that needs it."""

from functools import cache
from typing import TYPE_CHECKING

from sitemapcore.values.iso_codes import codes

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

# Nearly every host ends in one of these or in a country's two letters.
COMMON_ENDINGS = ("com", "org", "net", "edu", "gov", "info", "biz", "app", "dev", "xyz")


@cache
def public_suffixes(only_registries: bool = False) -> "PublicSuffixList":
    """The list. Unless `only_registries` is set, it also has services such as `github.io`."""
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList(only_icann=only_registries)


def is_ending(label: str) -> bool:
    """Whether a label in lower case is a top-level domain."""
    # The list has no entry for `za` itself, only for `co.za` and its like.
    if label in COMMON_ENDINGS or label in codes("regions"):
        return True
    return public_suffixes(True).publicsuffix(f"a.{label}", accept_unknown=False) is not None


def subdomain_of(host: str) -> str:
    """What stands before the domain that a registry gave out, with its dot."""
    return host.removesuffix(".").removesuffix(public_suffixes(True).privatesuffix(host) or host)
