"""Titles, names and descriptions."""

from sitemapcore.findings import WARNING, Edit, Faults, Fix, rule
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.field import PROSE, Context
from sitemapcore.rules.values.signs import holds

ESCAPED_TWICE = rule("title-double-escaped", WARNING)

# `&lt;` and `&gt;` are left out, since a text about HTML has them on purpose.
_NAME = (
    "(?:amp|quot|apos|nbsp|[lr][sd]quo|[mn]dash|hellip|#[0-9]{2,6}|#x[0-9A-Fa-f]{2,5}"
    "|[A-Za-z](?:acute|grave|uml|circ|cedil|tilde|ring|slash));"
)
_REFERENCE = pattern(f"&(?:amp;){{0,8}}({_NAME}|(?<=;))")


@PROSE.check(holds("&", _NAME))
def escaped_twice(text: str, context: Context) -> Faults:
    # A description may be HTML, which has references of its own.
    if "</" not in text and (found := list(_REFERENCE.finditer(text))):
        from html import unescape

        edits = [Edit(*match.span(), unescape(f"&{match[1]}")) for match in found]
        yield ESCAPED_TWICE.at(found[0].span(), Fix(False, tuple(edits)))
