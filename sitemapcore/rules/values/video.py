"""The values of the video extension."""

import re

from sitemapcore.findings import ERROR, INFO, WARNING, WHOLE, Faults, Fix, Rule, rule, safe, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.values import url_gates
from sitemapcore.rules.values.addresses import MEDIA, WEB, address_field
from sitemapcore.rules.values.field import PROSE, Context, Field
from sitemapcore.rules.values.signs import IRREGULAR, holds, longer_than, path_holds, unlike
from sitemapcore.values.iso_codes import codes
from sitemapcore.values.numbers import in_range, is_decimal, is_integer, plain_decimal
from sitemapcore.values.urls import Url

NOT_A_VIDEO = rule("video-file-type", WARNING)
NOT_AN_IMAGE = NOT_A_VIDEO.variant("thumbnail")
STREAMED = NOT_A_VIDEO.variant("scheme", ERROR)
TEXT_LENGTH = rule("video-text-length", ERROR)
TITLE_LENGTH = rule("video-title-length", WARNING)
BAD_DURATION = rule("video-number", ERROR)
BAD_RATING = BAD_DURATION.variant("rating")
BAD_VIEW_COUNT = BAD_DURATION.variant("views")
NOT_YES_OR_NO = rule("video-yes-no", ERROR)
BAD_COUNTRIES = rule("video-restriction", ERROR)
LOOSE_COUNTRIES = BAD_COUNTRIES.variant("schema", INFO)
BAD_PLATFORMS = rule("video-platform", ERROR)

_LONGEST_DURATION = 28_800
_STREAMING = ("rtmp", "rtmps", "rtsp", "mms", "data")
_IMAGE_TYPES = ("bmp", "gif", "jpg", "jpeg", "png", "webp", "svg", "avif")
# An address that ends in a script's name says nothing about the type of file that it serves.
_SCRIPTS = ("", "php", "asp", "aspx", "ashx", "jsp", "cgi")
_NOT_VIDEO_TYPES = ("html", "htm", "swf", "flv")
_WATCH_PAGE = pattern(r"youtube\.com/(?:watch|embed/|shorts/)|youtu\.be/|/vimeo\.com/\d")
_DURATIONS = (
    pattern(r"PT(?:([0-9]{1,5})H)?(?:([0-9]{1,5})M)?(?:([0-9]{1,5})S)?"),
    pattern(r"(?:([0-9]{1,2}):)?([0-9]{1,3}):([0-9]{2})"),
)
_YES_OR_NO = ("yes", "Yes", "YES", "no", "No", "NO")
_PLATFORMS = ("web", "mobile", "tv")

CONTENT = address_field(MEDIA)
THUMBNAIL = address_field(WEB, MEDIA)
DURATION = Field(str)
RATING = Field(str)
VIEW_COUNT = Field(str)
YES_OR_NO = Field(str)
COUNTRIES = Field(str)
PLATFORMS = Field(str)


def _extension(url: Url) -> str:
    _, dot, extension = url.path.rpartition("/")[2].rpartition(".")
    return extension.lower() if dot and extension[:1].isalpha() and len(extension) < 5 else ""


@CONTENT.check(IRREGULAR, first=True)
def _file_scheme(url: Url, context: Context) -> Faults:
    if url.scheme in _STREAMING:
        yield STREAMED.at(url.span("scheme"))
    elif not (url.scheme == "ftp" and url.host):
        yield from url_gates.web_scheme(url, context)


@CONTENT.check(
    path_holds(".", f"(?i:{'|'.join(_NOT_VIDEO_TYPES)})"),
    holds(".", r"com/(?:(?<=youtube\.com/)|(?<=vimeo\.com/))", "be/"),
)
def _video_file(url: Url, context: Context) -> Faults:
    if _extension(url) in _NOT_VIDEO_TYPES or _WATCH_PAGE.search(url.text):
        yield NOT_A_VIDEO.at(WHOLE)


@THUMBNAIL.check(path_holds(".", rf"(?!(?:{'|'.join(_IMAGE_TYPES)})[?\0])[^./?#\0]{{1,4}}+[?#\0]"))
def _image_file(url: Url, context: Context) -> Faults:
    if _extension(url) not in _IMAGE_TYPES + _SCRIPTS:
        yield NOT_AN_IMAGE.at(WHOLE)


def _text_up_to(limit: int, broken: Rule) -> Field[str]:
    field = Field(str, PROSE)

    @field.check(longer_than(limit))
    def check(text: str, context: Context) -> Faults:
        if len(text) > limit:
            cut = limit, len(text)
            yield broken.at(WHOLE, suggest(cut, ""), length=len(text), limit=limit)

    return field


TITLE = _text_up_to(100, TITLE_LENGTH)
DESCRIPTION = _text_up_to(2_048, TEXT_LENGTH)
UPLOADER = _text_up_to(255, TEXT_LENGTH)


@DURATION.check(unlike("[1-9][0-9]{0,3}|1[0-9]{4}|2[0-7][0-9]{3}"))
def _duration(text: str, context: Context) -> Faults:
    if not (is_integer(text) and in_range(text, 1, _LONGEST_DURATION)):
        yield BAD_DURATION.at(WHOLE, _in_seconds(text), limit=_LONGEST_DURATION)


def _in_seconds(text: str) -> Fix | None:
    for notation, mend in zip(_DURATIONS, (safe, suggest), strict=True):
        if match := notation.fullmatch(text):
            hours, minutes, seconds = map(int, match.groups("0"))
            total = hours * 3600 + minutes * 60 + seconds
            return mend(WHOLE, str(total)) if 1 <= total <= _LONGEST_DURATION else None
    return None


@RATING.check(unlike(r"[0-4](?:\.[0-9]++|)|5(?:\.0++|)"))
def _rating(text: str, context: Context) -> Faults:
    if not (is_decimal(text) and in_range(text, 0, 5)):
        meant = plain_decimal(text)
        yield BAD_RATING.at(WHOLE, safe(WHOLE, meant) if meant and in_range(meant, 0, 5) else None)


@VIEW_COUNT.check(unlike("[0-9]++"))
def _view_count(text: str, context: Context) -> Faults:
    if not (is_integer(text) and in_range(text, 0, None)):
        grouped = re.fullmatch(r"[0-9]{1,3}(?:[,. ][0-9]{3})+", text)
        fix = suggest(WHOLE, re.sub("[,. ]", "", text)) if grouped else None
        yield BAD_VIEW_COUNT.at(WHOLE, fix)


@YES_OR_NO.check()
def _yes_or_no(text: str, context: Context) -> Faults:
    if text not in _YES_OR_NO:
        meant = {"true": "yes", "1": "yes", "yes": "yes", "false": "no", "0": "no", "no": "no"}
        word = meant.get(text.lower())
        yield NOT_YES_OR_NO.at(WHOLE, safe(WHOLE, word) if word else None)


@COUNTRIES.check()
def _countries(text: str, context: Context) -> Faults:
    words = text.replace(",", " ").split()
    known = all(
        word.lower() in codes("regions") or word.lower() in codes("long-regions") for word in words
    )
    tidy = " ".join(words).upper()
    if not (known and words):
        yield BAD_COUNTRIES.at(WHOLE)
    elif "," in text:
        yield BAD_COUNTRIES.at(WHOLE, safe(WHOLE, tidy))
    elif not text.isupper():
        yield LOOSE_COUNTRIES.at(WHOLE, safe(WHOLE, tidy))
    elif any(len(word) > 2 for word in words):
        yield LOOSE_COUNTRIES.at(WHOLE)


@PLATFORMS.check()
def _platforms(text: str, context: Context) -> Faults:
    if not set(text.split()) <= set(_PLATFORMS):
        words = text.lower().replace(",", " ").split()
        known = words and set(words) <= set(_PLATFORMS)
        yield BAD_PLATFORMS.at(WHOLE, safe(WHOLE, " ".join(words)) if known else None)
