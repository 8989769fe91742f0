"""Values that only describe a page: `changefreq`, `priority`, titles and the like."""

import re

from sitemapcore.findings import ERROR, WARNING, WHOLE, Edit, Faults, Fix, rule, safe, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.field import PROSE, Context, Field
from sitemapcore.rules.values.signs import holds
from sitemapcore.values.numbers import in_range, is_decimal, plain_decimal
from sitemapcore.values.spelling import nearest

BAD_CHANGEFREQ = rule("changefreq-invalid", ERROR)
PADDED_CHANGEFREQ = rule("changefreq-whitespace", WARNING)
BAD_PRIORITY = rule("priority-invalid", ERROR)
PRIORITY_RANGE = rule("priority-range", ERROR)

# Each frequency, with the words that people and translated tutorials put in their place.
_FREQUENCIES = {
    "always": ("altid", "her zaman", "daima", "immer", "siempre", "toujours"),
    "hourly": ("hour", "hver time", "timevis", "saatlik", "stündlich"),
    "daily": ("day", "dagligt", "daglig", "günlük", "täglich", "diario", "quotidien"),
    "weekly": ("week", "ugentligt", "haftalık", "wöchentlich", "semanal", "hebdomadaire"),
    "monthly": ("month", "quarterly", "månedligt", "aylık", "monatlich", "mensual", "mensuel"),
    "yearly": ("year", "annually", "årligt", "yıllık", "jährlich", "anual", "annuel"),
    "never": ("aldrig", "asla", "hiçbir zaman", "nie", "nunca", "jamais"),
}
_MEANT = {word: meant for meant, words in _FREQUENCIES.items() for word in (meant, *words)}

CHANGEFREQ = Field(str, padding=PADDED_CHANGEFREQ)
PRIORITY = Field(str)

ESCAPED_TWICE = rule("title-double-escaped", WARNING)

# `&lt;` and `&gt;` are left out, since a text about HTML has them on purpose.
_NAME = (
    "(?:amp|quot|apos|nbsp|[lr][sd]quo|[mn]dash|hellip|#[0-9]{2,6}|#x[0-9A-Fa-f]{2,5}"
    "|[A-Za-z](?:acute|grave|uml|circ|cedil|tilde|ring|slash));"
)
_REFERENCE = pattern(f"&(?:amp;){{0,8}}({_NAME}|(?<=;))")


@CHANGEFREQ.check()
def _frequency(text: str, context: Context) -> Faults:
    if text not in _FREQUENCIES:
        word = nearest(text, _MEANT)
        mend = safe if text.lower() in _FREQUENCIES else suggest
        yield BAD_CHANGEFREQ.at(WHOLE, mend(WHOLE, _MEANT[word]) if word else None)


@PRIORITY.check()
def _priority(text: str, context: Context) -> Faults:
    if not is_decimal(text):
        yield BAD_PRIORITY.at(WHOLE, _priority_fix(text))
    elif not in_range(text, 0, 1):
        yield PRIORITY_RANGE.at(WHOLE, suggest(WHOLE, "0.0" if text[0] == "-" else "1.0"))


def _priority_fix(text: str) -> Fix | None:
    if percent := re.fullmatch(r"(100|[0-9]{1,2}) ?%", text):
        return suggest(WHOLE, str(int(percent[1]) / 100))
    meant = plain_decimal(text)
    return safe(WHOLE, meant) if meant and in_range(meant, 0, 1) else None


@PROSE.check(holds("&", _NAME))
def escaped_twice(text: str, context: Context) -> Faults:
    # A description may be HTML, which has references of its own.
    if "</" not in text and (found := list(_REFERENCE.finditer(text))):
        from html import unescape

        edits = [Edit(*match.span(), unescape(f"&{match[1]}")) for match in found]
        yield ESCAPED_TWICE.at(found[0].span(), Fix(False, tuple(edits)))
