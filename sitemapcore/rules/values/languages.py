"""Language codes, in `hreflang` and in news."""

import re

from sitemapcore.findings import ERROR, WARNING, WHOLE, Faults, Fix, Span, rule, safe, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.field import Context, Field
from sitemapcore.values.iso_codes import codes, meant_language

HREFLANG_SYNTAX = rule("hreflang-syntax", ERROR)
HREFLANG_LANGUAGE = rule("hreflang-language", ERROR)
HREFLANG_SCRIPT = HREFLANG_LANGUAGE.variant("script")
HREFLANG_REGION = rule("hreflang-region", ERROR)
BAD_NEWS_LANGUAGE = rule("news-language", ERROR)
LOOSE_NEWS_LANGUAGE = BAD_NEWS_LANGUAGE.variant("form", WARNING)

_HREFLANG = pattern(
    r"x-default|(?P<language>[a-z]{2,3})(?:-(?P<script>[a-z]{4}))?"
    r"(?:-(?P<region>[a-z]{2,3}|[0-9]{3}))?",
    re.ASCII | re.IGNORECASE,
)
_CHINESE = ("zh-cn", "zh-tw")
_BRITISH = ("en", "cy", "gd")
# As countries' codes, these stand for places with another language: `SE` is not Northern Sami.
_FALSE_FRIENDS = ("uk", "se", "be", "br", "ca", "ch", "ar", "kr", "si", "ee", "sg", "my", "tw")

NEWS_LANGUAGE = Field(str)


def hreflang_faults(code: str, span: Span) -> Faults:
    match = _HREFLANG.fullmatch(code)
    if match is None:
        meant = code.strip().replace("_", "-")
        yield HREFLANG_SYNTAX.at(span, safe(span, meant) if _HREFLANG.fullmatch(meant) else None)
        return
    language, script, region = (part.lower() for part in match.groups(""))
    languages, regions = codes("languages"), codes("regions")
    if language not in languages and language in regions and region in languages:
        swapped = suggest(span, f"{region}-{language.upper()}")
        yield HREFLANG_LANGUAGE.at(span, swapped, code=match["language"])
        return
    if language and language not in languages:
        other = meant_language(language)
        fix = suggest(span, other + code[len(language) :]) if other else None
        yield HREFLANG_LANGUAGE.at(span, fix, code=match["language"])
    if script and script not in codes("scripts"):
        yield HREFLANG_SCRIPT.at(span, code=match["script"])
    if region and region not in regions:
        fix = _region_fix(code[: -len(region) - 1], region, span)
        yield HREFLANG_REGION.at(span, fix, code=match["region"])


def _region_fix(start: str, region: str, span: Span) -> Fix:
    """Drops an unknown region, or corrects `UK`, which is written for Britain and Ukraine."""
    if region != "uk":
        return suggest(span, start)
    if start.lower() in ("uk", "ru"):
        return suggest(span, f"{start}-UA")
    return (safe if start.lower() in _BRITISH else suggest)(span, f"{start}-GB")


def _is_news_language(code: str) -> bool:
    return code in _CHINESE or code in codes("languages") or code in codes("long-languages")


@NEWS_LANGUAGE.check()
def _news_language(text: str, context: Context) -> Faults:
    code = text.lower().replace("_", "-")
    language = code.partition("-")[0]
    mend = suggest if language in _FALSE_FRIENDS else safe
    if code == "zh":
        yield LOOSE_NEWS_LANGUAGE.at(WHOLE, suggest(WHOLE, "zh-cn"))
    elif _is_news_language(code):
        if code != text:
            broken = BAD_NEWS_LANGUAGE if "_" in text else LOOSE_NEWS_LANGUAGE
            yield broken.at(WHOLE, mend(WHOLE, code))
    elif language == "zh":
        traditional = re.search("hant|hk|mo|tw", code)
        yield BAD_NEWS_LANGUAGE.at(WHOLE, suggest(WHOLE, "zh-tw" if traditional else "zh-cn"))
    elif _is_news_language(language) and _HREFLANG.fullmatch(code):
        yield BAD_NEWS_LANGUAGE.at(WHOLE, mend(WHOLE, language))
    else:
        other = meant_language(language)
        yield BAD_NEWS_LANGUAGE.at(WHOLE, suggest(WHOLE, other) if other else None)
