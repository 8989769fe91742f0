"""The fields that hold an address, and which rules apply to each."""

import re
from operator import attrgetter
from typing import Literal

from sitemapcore.findings import ERROR, REMOVE_ENTRY, WARNING, WHOLE, Faults, rule, suggest
from sitemapcore.patterns import pattern
from sitemapcore.rules.fields import url_sense as sense
from sitemapcore.rules.fields import url_syntax as syntax
from sitemapcore.rules.fields.field import Check, Context, Field
from sitemapcore.syntax.urls import Url, completed

HREF_NOT_ABSOLUTE = rule("hreflang-href", ERROR)
NOT_A_URL = rule("text-not-url", ERROR)
SEVERAL_URLS = NOT_A_URL.variant("several")
EXTRA_COLUMN = NOT_A_URL.variant("column")
TEXT_ENTITY = rule("text-entity", WARNING)

_QUOTED = pattern(r"""["'](https?://[^"']*)["'],?""")
_NEXT_ADDRESS = pattern(r"\shttps?://|^[^?]*[,;]https?://", re.ASCII)
_BETWEEN = pattern(r"(?<![ \t,;])[ \t,;]++(?=https?://)")
_COLUMN = pattern(
    r"\t|  | #| [0-9.]++$|[,;]? \d{4}-\d\d-\d\d|(?P<legal>[,;](?:\d{4}-\d\d-\d\d(?![/.-])|$))",
    re.ASCII,
)

_LABEL = r"[a-z0-9-]{1,45}+\."
# Optional groups spelt out are faster than a counted one.
_HOST = (
    f"{_LABEL}{f'(?:{_LABEL}|)' * 4}"
    rf"(?!(?:{'|'.join(sense.PRIVATE_DOMAINS)})/)[a-z]{{2,24}}+"
)
_ESCAPE = r"%(?:[89A-F][0-9A-F]|2[06BCF]|3[ADF])"
_SLIP = "|".join(["[./]", *sense.MISSING_VALUES, *sense.ERROR_PAGES])


def plain_url(path_ending: str = "", comma: str = ",") -> str:
    """Addresses that are canonical as they stand and that no rule here objects to."""
    length = rf"(?=[^\0]{{{syntax.SHORTEST},{syntax.LONGEST_FOR_YANDEX}}}+\0)"
    word = rf"[A-Za-z0-9._~!$()*+{comma}:=@-]*+"
    path = rf"(?=/)(?>(?:/(?!{_SLIP}){word}|{_ESCAPE}{word})+)"
    query = rf"(?=\?)(?>(?:[?&](?!{sense.TRACKERS}=){word}|(?:/|{_ESCAPE}){word})+)"
    return rf"{length}https?://{_HOST}{path}{path_ending}(?:{query}|)"


_SYNTAX = (
    syntax.authority,
    syntax.illegal_characters,
    syntax.percent_escapes,
    syntax.non_ascii,
    sense.credentials,
    sense.encoded_twice,
    sense.public_host,
    sense.missing_value,
)
_ABSOLUTE = (syntax.absolute, syntax.web_scheme)
_LISTED = (syntax.unusual_length, sense.fragment, sense.tracking, sense.joined_badly)
_PAGE = (*_LISTED, sense.error_page, sense.named_like_sitemap)
_NOT_A_SITEMAP = r"(?<![xX][mM][lL])(?<![gG][zZ])"
_PLAIN_PAGE = plain_url(_NOT_A_SITEMAP)


def address_field(
    *checks: Check[Url],
    first: tuple[Check[Url], ...] = _ABSOLUTE,
    plain: str = "",
    written_as: Literal["text", "attribute", "literal"] = "text",
) -> Field[Url]:
    """An error from one of the `first` checks makes the others pointless."""
    gates = (*first, syntax.too_long, sense.glued_to_host)
    rest = (*_SYNTAX, *checks) + (() if written_as == "literal" else (sense.escaped_twice,))

    def check_address(url: Url, context: Context) -> Faults:
        for gate in gates:
            for fault in gate(url, context):
                yield fault
                if fault.rule.severity == ERROR:
                    return
        for check in rest:
            yield from check(url, context)

    return Field(
        Url,
        check_address,
        plain=plain or plain_url(),
        canonical=attrgetter("canonical"),
        padding=syntax.WHITESPACE,
        written_as=written_as,
    )


def _absolute_href(url: Url, context: Context) -> Faults:
    for fault in syntax.absolute(url, context):
        yield fault._replace(rule=HREF_NOT_ABSOLUTE) if fault.rule is syntax.NOT_ABSOLUTE else fault


def _one_address(url: Url, context: Context) -> Faults:
    if not (url.scheme and url.host):
        quoted = _QUOTED.fullmatch(url.text)
        meant = quoted[1] if quoted else " " not in url.text and completed(url.text, context.url)
        yield NOT_A_URL.at(WHOLE, suggest(WHOLE, meant) if meant else REMOVE_ENTRY)
    elif _NEXT_ADDRESS.search(url.text):
        yield SEVERAL_URLS.at(WHOLE, suggest(WHOLE, _BETWEEN.sub("\n", url.text)))
    elif column := _COLUMN.search(url.text):
        # Without a blank, the line is still one legal address.
        broken = EXTRA_COLUMN.graded(WARNING) if column["legal"] else EXTRA_COLUMN
        span = column.start(), len(url.text)
        yield broken.at(span, suggest(span, ""))
    elif " " in url.text:
        # What follows a space may be a remark, so encoding the space is a guess.
        for fault in syntax.illegal_characters(url, context):
            yield fault._replace(fix=fault.fix and fault.fix._replace(safe=False))


def _entity_in_text(url: Url, context: Context) -> Faults:
    return (fault._replace(rule=TEXT_ENTITY) for fault in sense.escaped_twice(url, context))


PAGE = address_field(*_PAGE, plain=_PLAIN_PAGE)
PAGE_ATTRIBUTE = address_field(*_PAGE, plain=_PLAIN_PAGE, written_as="attribute")
PAGE_LINE = address_field(
    *_PAGE,
    _entity_in_text,
    first=(_one_address, syntax.web_scheme),
    plain=plain_url(_NOT_A_SITEMAP, comma=""),
    written_as="literal",
)
CHILD_SITEMAP = address_field(
    *_LISTED, sense.named_like_page, plain=plain_url(r"(?:(?<=\.xml)|(?<=\.gz))")
)
RESOURCE = address_field()
RESOURCE_ATTRIBUTE = address_field(written_as="attribute")
ALTERNATE = address_field(first=(_absolute_href, syntax.web_scheme), written_as="attribute")
