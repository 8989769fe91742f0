"""What stands where a value was never filled in, and the paths of source files."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from sitemapcore.findings import Span
from sitemapcore.patterns import pattern

# What routes commonly call their parameters.
NAMES = r"(?:[a-z]{0,12}_?(?:[Ss]lug|Id|_id)|id|uid|lang|locale|name|path|page|category|tag|handle)"
_BEGINS, _ENDS = r"(?<![^/=])", r"(?![^/?&#])"
_SEGMENT, _ENDS_STEM = r"(?<![^/])", rf"(?=(?:\.[a-z0-9]{{2,4}})?{_ENDS})"
# `null.com` is a host like any other.
_NO_DOMAIN = r"(?!(?<=://)\w++\.)"
# As in `?filter[name]=tea`.
_NO_PARAMETER = r"(?![^=&?/]{0,200}+=)"

_NOTHING = (
    rf"{_BEGINS}{_NO_DOMAIN}(?:undefined|null|NULL|None|NaN|\(null\))(?:-undefined|-null)?"
    + _ENDS_STEM,
    rf"(?<=[a-z0-9])(?<!is)undefined{_ENDS}",
    rf"(?<=/)(?:undefined(?=[a-z]{{3}}|-[0-9])|(?!is-|not-)[a-z0-9]{{1,20}}+[_-]undefined{_ENDS_STEM})",
    r"(?<=\.(?:com|org|net))(?:null|None)(?![^/])",
    rf"(?<=/)(?:Array|False|nil|object-object){_ENDS}",
    r"^undefined|^(?i:nil|none|null|nan|false|true|array|n/a|invalid date)$|^NaN-",
)
_OBJECTS = (
    r"\[object[ +_-]?[A-Z]\w{1,30}\]",
    r"<(?:nil|no value|(?:bound method|built-in|function|class) [^<>]{1,200}+)>",
    r"#?<[\w.:]{1,80}+(?: object at 0x| ?0x|(?<=:) )[^<>]{1,200}+>|#<[A-Z][^<>]{1,200}+>",
    rf"{_BEGINS}(?:(?:HASH|ARRAY)(?=\(0x)|Optional|Some|ObjectId)\([^()]{{1,80}}+\)",
    rf"{_BEGINS}System\.(?:Object|String|Collections|Linq|Threading)\b(?=\[|[\w.]{{0,60}}+[`+])",
    rf"{_BEGINS}(?:[a-z]{{1,20}}+\.){{2,8}}[A-Z]\w{{1,40}}+@[0-9a-f]{{6,8}}{_ENDS}",
)
_TEMPLATES = (
    r"[$#]?\{\{[^{}]{0,120}+\}\}|\{%(?:25)?[ -][^{}]{1,120}+\}|[$#]\{(?!%22|\")[^{}]{0,120}+\}",
    r"\{[$*]{0,2}[A-Za-z_][\w.-]{0,30}+[?*]?\}|\{[0-9]?\}|(?<=/)\{\w{1,30}+:[^{}]{1,30}+\}",
    r"<(?:%|\?)[^<]{1,120}?(?:%|%25|\?|%3[Ff])>",
    rf"{_SEGMENT}\$(?:{NAMES}|[A-Z]{{1,20}}+_[A-Z_]{{1,30}}+|\(\w{{1,40}}+\)){_ENDS_STEM}",
    rf"{_BEGINS}%(?:(?:[0-9]\$)?[sdv]|\(\w{{1,30}}+\)[sd]|%?[A-Za-z_]{{3,30}}+%%?){_ENDS_STEM}",
    r"__[A-Z]{0,20}+_?(?:(?<=URL)|(?<=SLUG)|URL|PATH|SLUG)__",
)
_ROUTES = (
    rf"{_BEGINS}\[{_NO_PARAMETER}\[?(?:\.\.\.|:)?[A-Za-z_][\w=-]{{0,40}}+\]\]?{_ENDS_STEM}",
    rf"(?<=[_-])(?:\[{_NO_PARAMETER}{NAMES}\]|:{NAMES}{_ENDS_STEM})",
    rf"{_BEGINS}<(?:[a-z]{{1,10}}+:)?[a-z_][\w-]{{1,40}}+>{_ENDS_STEM}|\(\?P<\w{{1,40}}+>",
    rf"{_SEGMENT}:[A-Za-z_]\w{{1,40}}+(?=[*+(]|{_ENDS_STEM})",
    rf"(?<=/)(?:_(?:slug|id)|\*\*?|\(\.\*\)|\*{NAMES}|\([a-z-]{{3,30}}+\)(?=/)){_ENDS}",
)
_UNFILLED = pattern(
    f"(?P<missing>{'|'.join(_NOTHING + _OBJECTS)})|{'|'.join(_TEMPLATES + _ROUTES)}"
)
# This is a quick first test. Every placeholder matches it, except short ones that stand alone.
_HINT = pattern(r"[{<\[:$%*(@_A-Z](?!(?<=:)//)|null|nil|undefined|object-")
# The escapes of the marks above.
_MARK = pattern(r"%(?:2[03489Aa]|3[ACEace]|60|[57][BDbd])")
# In a work of reference, `null` and `:hover` have pages of their own.
_REFERENCE = pattern(r"(?i)/(?:wiki|glossary|reference|dictionary|css|javascript|types|keywords)/")
_SUBJECT = pattern(r"[:<]?[A-Za-z]+>?")
_DOCUMENTATION = pattern(r"/(?:docs?|api|tags?|class(?:es)?|manual)/")

# Where build servers and web servers keep a site's files.
SERVER_FOLDERS = (
    "/home/runner/work/",
    "/var/(?:www|task)/",
    "/opt/build(?:home)?/repo/",
    "/vercel/path0/",
    "/usr/share/nginx/",
    "/[A-Z]:/",
    "/src/(?:pages|routes|content)/",
)
# Files that a site is built from, and never serves.
SOURCE_TYPES = "mdx|astro|vue|svelte|[jt]sx|njk|liquid|erb|hbs|pug|twig|ejs|s[ac]ss"
_SOURCE_PATH = pattern(
    rf"{'|'.join(SERVER_FOLDERS)}|[A-Za-z]:[\\/]|\\\\|~/|/Users/[^/]++/[^/]++/"
    r"|/(?:home|tmp|srv|mnt)/[^/]++/[^/]++/.*\.\w{2,5}$"
    r"|(?:\.\.?/)?(?:src|dist|build|public|_site|_posts|_pages)/"
    rf"|.*\.(?:md|markdown|rst|adoc|{SOURCE_TYPES})$"
)


class Unfilled(NamedTuple):
    """The place in a text where a value should have been filled in."""

    span: Span
    # True if a program printed a missing value or an object, and False for a placeholder.
    missing: bool


def unfilled(text: str) -> Unfilled | None:
    """The first part of a text that was never filled in, be it raw or percent-encoded."""
    if len(text) > len("invalid date") and not _HINT.search(text):
        return None
    plain = _MARK.sub(lambda escape: unquote(escape[0]), text)
    match = _UNFILLED.search(plain)
    if match is None or _is_subject(match):
        return None
    start, end = match.span()
    for escape in _MARK.finditer(text):
        # An escape is two characters longer than the mark that it stands for.
        if escape.start() < start:
            start += 2
        if escape.start() < end:
            end += 2
    return Unfilled((start, end), match["missing"] is not None)


def _is_subject(match: re.Match[str]) -> bool:
    """Whether the match is what a page is about, as in `/wiki/null`, and so no slip."""
    before = match.string[: match.start()]
    if match[0] in ("Array", "False", "NaN", "nil") and _DOCUMENTATION.search(before):
        return True
    is_name = re.fullmatch(f":{NAMES}|<{NAMES}>", match[0])
    return bool(_SUBJECT.fullmatch(match[0]) and not is_name and _REFERENCE.search(before))


def is_source_path(text: str) -> bool:
    """Whether a text without a host is the path of a file on someone's disk."""
    return _SOURCE_PATH.match(text) is not None
