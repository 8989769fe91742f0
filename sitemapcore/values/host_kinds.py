"""Tells from its name whether a host is that of a public site. Hosts are given in lower case."""

from functools import lru_cache

from sitemapcore.patterns import pattern
from sitemapcore.values.suffixes import subdomain_of
from sitemapcore.values.urls import Url, is_numeric

PRIVATE_ENDINGS = (
    *("localhost", "local", "test", "internal", "invalid", "localdomain", "lan"),
    *("corp", "intranet", "private", "home", "staging", "docker", "vagrant", "svc"),
)

_SAMPLE = pattern(r"(?:www\.)?your[-_]?(?:domain|site|website|docusaurus-[a-z-]+)(?:[-_]name)?\.")
# Tunnels and names for one's own machine, then the previews of hosting services.
_PREVIEW = pattern(
    r"\.(?:ngrok(?:-free)?\.(?:io|app|dev)|trycloudflare\.com|loca\.lt|(?:ddev|lndo)\.site"
    r"|(?:nip|sslip|gitpod)\.io|(?:lvh|localtest)\.me|app\.github\.dev|readthedocs\.build"
    r"|shopifypreview\.com|(?:hlx|aem)\.page)$"
    r"|(?<!^xn)--[a-z0-9-]+\.(?:netlify|web)\.app$"
    r"|-(?:git-[a-z0-9]+|(?=[a-z]{0,8}[0-9][0-9]{0,7}[a-z])[a-z0-9]{9})-[a-z0-9-]+\.vercel\.app$"
    r"|^(?!www\.)[a-z0-9-]+\.[a-z0-9-]+\.pages\.dev$|^pr-[0-9]+\.[a-z0-9]+\.amplifyapp\.com$"
    r"|^(?:dev|test)-[a-z0-9-]+\.pantheonsite\.io$"
)
_STAGING = pattern(r"(?<![^.-])(?<!home-)(?:staging|stg|uat|pre-?prod)[0-9]*(?![^.-])")


def is_sample(host: str) -> bool:
    """Whether it is a placeholder from a template, such as `your-domain.com`."""
    return bool(_SAMPLE.match(host))


def is_staging(host: str) -> bool:
    if len(host) > 255:
        return False
    return bool(
        _PREVIEW.search(host) or (_STAGING.search(host) and _STAGING.search(subdomain_of(host)))
    )


@lru_cache(maxsize=256)
def is_private(host: str) -> bool:
    _, dot, last = host.removesuffix(".").rpartition(".")
    if not is_numeric(host):
        return last in PRIVATE_ENDINGS or (not dot and host.isalnum())
    from ipaddress import ip_address

    try:
        return not ip_address(host.strip("[]")).is_global
    except ValueError:
        return False


def is_public(origin: str) -> bool:
    return bool(origin) and is_reachable(origin) and not is_staging(Url(origin).host.lower())


def is_reachable(origin: str) -> bool:
    """Whether crawlers can get to the host. They can if it is only a staging host."""
    host = Url(origin).host.lower()
    return not (is_private(host) or is_sample(host))
