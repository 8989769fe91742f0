"""What was meant by a tag that has its `<`, but is not well-formed."""

import re

from sitemapcore.findings import Span, suggest
from sitemapcore.patterns import pattern
from sitemapcore.reading import faults, roles
from sitemapcore.reading.grammar import BLANKS, NAME, S
from sitemapcore.reading.stray import has_address
from sitemapcore.reading.tags import CURLY, curly_quotes
from sitemapcore.reading.tokens import ATTRIBUTES, Token, Tokenizer
from sitemapcore.reading.tree import Tree

_END_TAG = pattern(
    rf"<{S}*+[/\\]++{S}*+(?:(?P<name>{NAME})(?<!:)|(?=>))(?P<rest>(?:[^>\n]{{0,40}}|{S}*+)>)?"
)
_SLASHED_START_TAG = pattern(rf"</(?P<name>{NAME})(?={S}++{NAME}{S}*+=){ATTRIBUTES}{S}*+/?>")
_START_TAG = pattern(rf"<(?:{S}++(?={NAME}(?:{S}*+/?>|{S}++{NAME}=)))?(?P<name>{NAME})")
# A name that has run into its first attribute.
_JOINED = pattern(r"(.{1,100}?)(?:xmlns(?::.+)?|rel|href|hreflang|relationship|info|name|type|id)")

_QUOTES = f"\"'{CURLY}"
_NEXT_ATTRIBUTE = rf"{S}{NAME}{S}*+={S}*+[{_QUOTES}]"
_VALUE = rf"(?>(?:(?!{_NEXT_ATTRIBUTE})[^\">])*)"
_ATTRIBUTE = pattern(
    rf"""(?P<blanks>{S}*+)(?P<name>{NAME})(?:
        {S}*+=++{S}*+(?:'(?P<single>[^'>"]*+)'++(?:(?!\w)|(?={NAME}=')|(?![^']*+'))
            |[{_QUOTES}]++(?P<opened>{_VALUE})(?P<closed>"++)?
            |(?P<unopened>(?>(?:(?!{S}{NAME}{S}*+=)[^">])*))"
            |(?P<bare>[^\s">]++))
        |{S}*+(?P<quote>["'])(?P<unsigned>[^"'>]*+)(?P=quote)(?=[\s/>]))""",
    re.VERBOSE,
)
_ENDING = pattern(rf"{S}*+(?:(?P<slash>/){S}*+(?:>|\Z)|(?P<instruction>\?>)|>)")
# The values of a longer tag are not taken apart.
_LONGEST_TAG = 100_000


def slashed_start_tag(tokenizer: Tokenizer, run: Token, tree: Tree) -> Token | None:
    """Reads an end tag that has attributes as a start tag, unless its element is open."""
    match = _SLASHED_START_TAG.match(tokenizer.text, *run.span)
    if match is None or any(element.name == match["name"] for element in tree.stack):
        return None
    meant = match[0].replace("/", "", 1)
    slip = faults.SLASHED.at(match.span(), suggest(match.span(), meant))
    is_empty = meant.endswith("/>")
    return Token("start", *match.span(), match["name"], match.start("name"), is_empty, slip, meant)


def broken_end_tag(tokenizer: Tokenizer, run: Token, tree: Tree) -> Token | None:
    """The end tag that was meant, or None. `run` reaches from the tag's `<` to the next `<`."""
    match = _END_TAG.match(tokenizer.text, *run.span)
    if match is None:
        return None
    name = match["name"] or (tree.top and tree.top.name)
    if not name:
        return None
    end, rest = match.end(), match["rest"]
    # An address or the name of another element is no part of this tag.
    if rest and (has_address(rest) or tree.role(rest[:-1].strip())):
        end = match.start("rest")
    span = run.start, end
    rule = faults.BAD_TAG if tokenizer.text[end - 1] == ">" else faults.UNFINISHED_TAG
    slip = rule.at(span, suggest(span, f"</{name}>"))
    return Token("end", *span, name, max(match.start("name"), run.start), slip=slip)


def broken_start_tag(tokenizer: Tokenizer, run: Token, tree: Tree) -> Token | None:
    """The start tag that was meant, or None if the `<` is only text."""
    text, match = tokenizer.text, _START_TAG.match(tokenizer.text, *run.span)
    if match is None:
        return None
    ended = tokenizer.next_tag(run.end).ends
    name = _name(text, match, run.end, ended, tree)
    if tree.in_value() and not tree.role(name) and name != ended:
        return None
    name_start = match.start("name")
    position, attributes = name_start + len(name), []
    role = tree.role(name)
    may_be_empty = name != ended and tree.top is not None and (not role or roles.is_empty(role))
    limit = min(run.end, run.start + _LONGEST_TAG)
    while attribute := _ATTRIBUTE.match(text, position, limit):
        value, position = _value(attribute, may_be_empty)
        attributes.append(f'{attribute["blanks"] or " "}{attribute["name"]}="{value}"')

    ending = _ENDING.match(text, position, run.end)
    empty = bool(ending and ending["slash"])
    meant = f"<{name}{''.join(attributes)}{'/' if empty else ''}>"
    if ending:
        end = position + len(ending[0].rstrip(BLANKS))
    else:
        end = text.find(">", position, run.end) + 1 or position
    span = run.start, end
    rule = faults.BAD_TAG if text[end - 1] == ">" else faults.UNFINISHED_TAG
    if ending and ending["instruction"]:
        slip = faults.BAD_TAG.at(span, suggest((run.start, name_start), "<?"))
        return Token("instruction", *span, slip=slip)
    understood = (ending or end == position) and meant != text[run.start : end]
    slip = curly_quotes(text, span) or rule.at(span, suggest(span, meant) if understood else None)
    return Token("start", *span, name, name_start, empty, slip, meant)


def _name(text: str, tag: re.Match[str], end: int, ended: str, tree: Tree) -> str:
    """The tag's name, without a value or an attribute that it has run into."""
    written = tag["name"]
    if tree.role(written):
        return written
    has_bracket = text.find(">", tag.end(), end) >= 0
    if has_bracket and text.startswith("=", tag.end()) and (joined := _JOINED.fullmatch(written)):
        return ended if ended and written.startswith(ended) else joined[1]
    if ended and written.startswith(ended):
        return ended
    starts = (written[:length] for length in range(min(len(written), 50), 2, -1))
    return written if has_bracket else next(filter(tree.role, starts), written)


def _value(attribute: re.Match[str], may_be_empty: bool) -> tuple[str, int]:
    """An attribute's value, and where the attribute ends."""
    groups = ("single", "opened", "unopened", "bare", "unsigned")
    group = next(group for group in groups if attribute[group] is not None)
    value: str = attribute[group]
    if group not in ("opened", "bare") or attribute["closed"]:
        return value, attribute.end()
    # No quote shows where the value ends, so the tag's own slash may have been taken in.
    span: Span = attribute.span(group)
    value = value.rstrip(BLANKS)
    if may_be_empty and attribute.string.startswith(">", span[1]):
        value = value.removesuffix("/").rstrip(BLANKS)
    return value.rstrip(_QUOTES), span[0] + len(value)
