"""The faults for which a host refuses its file of settings, and so the whole deployment."""

from typing import get_args

from sitemapcore.findings import ERROR, Faults, rule
from sitemapcore.patterns import pattern
from sitemapcore.site.hosts.files import FlawKind, HostFile

REFUSED = rule("host-file-refused", ERROR)
_BY_CAUSE = {cause: REFUSED.variant(cause) for cause in get_args(FlawKind) if cause != "json"}
# What a finding marks: a string, a comment, a word, or else one character.
_TOKEN = pattern(r'"[^"\r\n]*+"|/[/*][^\r\n]*+|[\w.-]++|[^\r\n]')


def refusals(file: HostFile, host: str) -> Faults:
    """The faults in a file of settings. `host` is the host's name as a message gives it."""
    for offset, cause, subject in file.flaws:
        token = _TOKEN.match(file.text, offset)
        span = token.span() if token else (offset, offset)
        yield _BY_CAUSE.get(cause, REFUSED).at(span, host=host, subject=subject)
