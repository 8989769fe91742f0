"""Faults after which it is pointless to judge the rest of an address. They run in this order."""

from urllib.parse import unquote

from sitemapcore.findings import ERROR, NEXT_ENTRY, WARNING, WHOLE, Edit, Faults, Fix, rule, suggest
from sitemapcore.limits import MAX_ADDRESS
from sitemapcore.patterns import pattern
from sitemapcore.rules.values.addresses import ADDRESS, ALTERNATE, LISTED, MENTIONED, WEB
from sitemapcore.rules.values.field import Context
from sitemapcore.rules.values.signs import IRREGULAR, longer_than, odd_origin, path_holds
from sitemapcore.rules.values.url_syntax import ILLEGAL_CHARACTER, INVISIBLE_CHARACTER, code_of
from sitemapcore.values.spelling import nearest
from sitemapcore.values.unfilled import is_source_path, unfilled
from sitemapcore.values.url_guesses import gaps
from sitemapcore.values.urls import DEFAULT_PORTS, Url, completed, with_slashes

SLIP = rule("loc-generator-slip", WARNING, supersedes=("page-missing", "page-noindex"))
PLACEHOLDER = SLIP.variant("placeholder")
SEVERAL = rule("loc-several", ERROR)
STRAY_QUOTE = ILLEGAL_CHARACTER.variant("quote")
ESCAPED_TAG = ILLEGAL_CHARACTER.variant("tag")
BACKSLASH = ILLEGAL_CHARACTER.variant("backslash")
NOT_ABSOLUTE = rule("loc-not-absolute", ERROR, advice="origin")
HIDDEN_START = NOT_ABSOLUTE.variant("invisible")
NO_ADDRESS = NOT_ABSOLUTE.variant("unfilled")
SOURCE_FILE = NOT_ABSOLUTE.variant("file")
HREF_NOT_ABSOLUTE = rule("hreflang-href", ERROR)
SCHEME = rule("loc-scheme", ERROR)
FTP = SCHEME.variant("ftp", WARNING)
TOO_LONG = rule("loc-too-long", ERROR)

SECOND_SCHEME = path_holds(":", "/")
_AFTER_BRACKET = r"object|[A-Za-z_.:%\[][^=&?/\0]{0,200}+(?!=)"
_NOTHING = ("null", "N(?:one|aN|ULL)", "System")
# A sign for each way in which a placeholder can begin, first raw and then percent-encoded.
_UNFILLED = (
    odd_origin("null", "nil", "undefined", "object-"),
    path_holds("{<"),
    path_holds("[", _AFTER_BRACKET),
    path_holds("/", *_NOTHING, "Array", "False", "nil", "object-", "_(?:slug|id)"),
    path_holds("=", *_NOTHING),
    path_holds("f", "(?<=undef)ined"),
    path_holds("_", "_[A-Z_]"),
    path_holds("@", "[0-9a-f]{6}"),
    path_holds(":$*(", "(?<=[/=].)"),
    path_holds(":", "(?<=[_-].)"),
    path_holds(".", "(?:com|org|net)(?:null|None)"),
    path_holds("(", "0x", r"\?P", "(?<=(?:ome|nal|tId).)"),
    path_holds(
        "%",
        "(?![0-9A-Fa-f]{2})",
        "2[48Aa](?:(?<=[/=]...)|0x|(?<=(?:ome|nal|tId)...))",
        "3(?:[Cc]|[Aa](?<=[/_-]...))",
        f"5[Bb](?:{_AFTER_BRACKET})",
        "7[Bb](?!%22)",
    ),
)
_NOT_LEGAL = pattern(r"[\[\]{}<> ]|%(?![0-9A-Fa-f]{2})")
_QUOTES = "\"'`“”‘’«»"
_OPENING = pattern(rf"[{_QUOTES}<]++ *+(?=https?:)")
_CLOSING = pattern(
    rf"(?<![{_QUOTES} ]) ?[{_QUOTES}]++(?:[,;]| ?/?>)?\Z|(?:(?<!>)>|(?<![0-9])%2[27])\Z"
)
# An end tag, also if it was escaped twice; a line break of HTML; and the end tag of an address,
# encoded or without its `<`.
_END_TAG = (
    r"</[A-Za-z][\w:-]{0,40}+ ?(?:>|\Z)|<br ?/?>|%3[Cc](?:/|%2[Ff])(?:\w{1,10}:)?loc(?:%3[Ee]|\Z)"
    r"|/(?:\w{1,10}:)?loc>|&lt;/[A-Za-z][\w:-]{0,40}+&gt;"
)
_ANY_END_TAG = pattern(_END_TAG)
# Start tags, one address, and end tags.
_BETWEEN_TAGS = pattern(
    rf"(?:<[\w:-]{{1,40}}+>\s*+){{0,5}}+([^<>]*?[^<>\s])(?:\s*+(?:{_END_TAG})){{1,5}}"
)


@ADDRESS.check(path_holds("<>"), path_holds("%", "3[Cc]"), path_holds("&", "lt;"), first=True)
def escaped_tag(url: Url, context: Context) -> Faults:
    """This check comes first, since the others would only encode the tag or trim its bracket."""
    if len(url.text) <= MAX_ADDRESS and (tag := _ANY_END_TAG.search(url.text)):
        alone = _BETWEEN_TAGS.fullmatch(url.text)
        is_alone = alone and not _ANY_END_TAG.search(alone[1])
        yield ESCAPED_TAG.at(tag.span(), suggest(WHOLE, alone[1]) if alone and is_alone else None)


@ADDRESS.check(*_UNFILLED, first=True)
def filled_in(url: Url, context: Context) -> Faults:
    if len(url.text) > MAX_ADDRESS or not (found := unfilled(url.text)):
        return
    if not (url.scheme and url.host):
        yield NO_ADDRESS.at(found.span)
        return
    broken = SLIP if found.missing else PLACEHOLDER
    is_legal = found.span[0] >= url.span("path")[0] and not _NOT_LEGAL.search(url.text, *found.span)
    yield (broken if is_legal else broken.graded(ERROR)).at(found.span)


@LISTED.check(SECOND_SCHEME, first=True)
def several_entries(url: Url, context: Context) -> Faults:
    if url.is_web and (between := gaps(url)):
        edits = [Edit(*gap, NEXT_ENTRY) for gap in between]
        yield SEVERAL.at(WHOLE, Fix(False, tuple(edits)))


@MENTIONED.check(SECOND_SCHEME, first=True)
def several_addresses(url: Url, context: Context) -> Faults:
    # Which of them belongs here, only the author knows.
    return (fault._replace(fix=None) for fault in several_entries(url, context))


@ADDRESS.check(path_holds(f"{_QUOTES}>", r"[,;]?\0"), path_holds("%", r"2[27]\0"), first=True)
def stray_quote(url: Url, context: Context) -> Faults:
    opening = _OPENING.match(url.text)
    is_plain = url.text[-1:].isalnum() and url.text[-3:-2] != "%"
    closing = None if is_plain else _CLOSING.search(url.text, len(url.text) - 20)
    if closing and not opening and _belongs(unquote(closing[0]), url.text[: closing.start()]):
        return
    if edges := [match.span() for match in (opening, closing) if match]:
        is_legal = not opening and closing and not closing[0].strip("'%27,;")
        broken = STRAY_QUOTE.graded(WARNING) if is_legal else STRAY_QUOTE
        yield broken.at(edges[0], Fix(False, tuple([Edit(*edge, "") for edge in edges])))


def _belongs(quote: str, before: str) -> bool:
    """Whether a final quote closes one inside the address, or ends a word such as `girls'`."""
    closes_a_quote = not set(unquote(before)).isdisjoint(f"{_QUOTES}„<")
    ends_a_word = quote[0] in "'’" and before.endswith(("s", "in"))
    return closes_a_quote or ends_a_word


@ADDRESS.check(IRREGULAR, first=True)
def source_file(url: Url, context: Context) -> Faults:
    # A scheme of one letter is a drive of Windows.
    if not url.host and len(url.scheme) < 2 and is_source_path(url.text):
        yield SOURCE_FILE.at(WHOLE)


@ALTERNATE.check(IRREGULAR, first=True)
def absolute_href(url: Url, context: Context) -> Faults:
    for fault in absolute(url, context):
        yield fault._replace(rule=HREF_NOT_ABSOLUTE) if fault.rule is NOT_ABSOLUTE else fault


@ADDRESS.check(IRREGULAR, first=True)
def absolute(url: Url, context: Context) -> Faults:
    if hidden := INVISIBLE_CHARACTER.match(url.text):
        span = hidden.span()
        yield HIDDEN_START.at(span, suggest(span, ""), character=code_of(hidden[0]))
    elif not (url.host and url.scheme) and not _has_other_scheme(url):
        meant = completed(url.text, context.url or context.home)
        yield NOT_ABSOLUTE.at(WHOLE, suggest(WHOLE, meant) if meant else None)


def _has_other_scheme(url: Url) -> bool:
    # `localhost:3000/a` has a port, not a scheme.
    has_port = url.path[:1].isdigit() and url.scheme not in ("tel", "sms")
    return url.scheme not in ("", *DEFAULT_PORTS) and not has_port


@WEB.check(IRREGULAR, first=True)
def web_scheme(url: Url, context: Context) -> Faults:
    if _has_other_scheme(url):
        span = url.span("scheme")
        meant = nearest(url.scheme, DEFAULT_PORTS) if url.host else None
        broken = FTP if url.scheme == "ftp" and url.host else SCHEME
        yield broken.at(span, suggest(span, meant) if meant else None)


@ADDRESS.check(path_holds("\\"), first=True)
def backslash(url: Url, context: Context) -> Faults:
    """This check ends the others, since a backslash hides where the host and folders end."""
    at = url.text.find("\\", 0, url.span("path")[1])
    if at >= 0:
        yield BACKSLASH.at((at, at + 1), suggest(WHOLE, with_slashes(url.text)))


@ADDRESS.check(longer_than(MAX_ADDRESS), first=True)
def too_long(url: Url, context: Context) -> Faults:
    if url.host and len(url.text) > MAX_ADDRESS:
        yield TOO_LONG.at(WHOLE, length=len(url.text), limit=MAX_ADDRESS)
