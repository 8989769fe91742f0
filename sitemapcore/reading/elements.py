"""What reading produces. Offsets count from the start of a piece."""

from collections import ChainMap
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from sitemapcore.findings import Fault, Span
from sitemapcore.reading.namespaces import FOREIGN

Kind: TypeAlias = Literal["sitemap", "index", "text", "rss", "atom", "unknown"]
# Namespaces by prefix, and the base address under `xml:base`.
Scope: TypeAlias = ChainMap[str, str]


class Format(NamedTuple):
    """A kind of file, with the names of its root and of its entries."""

    kind: Kind
    root: str
    entry: str
    # An index's entry in a sitemap, and the reverse, is the wrong entry but still an entry.
    mistaken_entry: str = ""

    def names_entry(self, local: str) -> bool:
        return bool(local) and local.lower() in (self.entry, self.mistaken_entry)


SITEMAP = Format("sitemap", "urlset", "url", "sitemap")
INDEX = Format("index", "sitemapindex", "sitemap", "url")
RSS = Format("rss", "rss", "item")
ATOM = Format("atom", "feed", "entry")
TEXT = Format("text", "", "")
UNKNOWN = Format("unknown", "", "")
XML_FORMATS = {format.root: format for format in (SITEMAP, INDEX, RSS, ATOM)}


class ReaderState(NamedTuple):
    """All that one piece needs to know of the text before it."""

    format: Format = UNKNOWN
    # The name and scope of each open element; between entries that is just the root.
    open: tuple[tuple[str, Scope], ...] = ()
    root_scope: Scope | None = None
    root_uri: str | None = None
    # The root's start tag is broken, so its namespaces are not known for certain.
    root_broken: bool = False
    # The text before ends with an entry, so a fix may reach back to that entry's end tag.
    seen_entry: bool = False
    # An entry's end tag has stood between entries. A template may repeat that in every entry, so
    # only the first such tag is worth a look at what follows it.
    seen_lone_end_tag: bool = False
    # Many entries in a row have lacked their end tags, so the next one is expected to as well.
    omits_end_tags: bool = False
    # The root has ended once, which is reported, and what follows is read as if it had not.
    trailing: bool = False
    # HTML stands around the root, and is reported.
    wrapped: bool = False
    # The text is a browser's view of a sitemap: rows that start with an address, and prose.
    in_view: bool = False
    # Characters to pass over first: a BOM, or stray output that is already reported.
    skip: int = 0
    # Nothing further is read.
    stopped: bool = False


def before_last_end_tag(entry: str) -> int:
    """Where the end tag of the entry before a piece starts, as an offset in that piece."""
    return -len(f"</{entry}>")


class Attribute(NamedTuple):
    """An attribute of a start tag, with the spans of its parts."""

    name: str
    # This span includes the blanks before the attribute.
    span: Span
    name_span: Span
    value_span: Span
    # An attribute that counts as markup has its value here. Any other has only the value's number.
    value: str
    number: int | None


class Element:
    """An element of XML, with the spans of its tags.

    It refers to its values by number, so one reading serves every element with the same tags.
    """

    # Its start or end tag is missing, misspelt or not well-formed.
    has_faulty_tag = False
    # For an entry: some tag in it is faulty, so which element holds which is a guess.
    has_guessed_structure = False
    # Its text cannot be taken for its value, since a fault of XML or an entry stands inside it.
    has_unreliable_text = False
    is_entry = False
    # An entry has started inside it.
    holds_entries = False
    # It is a child of the root, or of RSS's channel, and no entry.
    is_in_root = False
    # It was opened in an earlier piece.
    inherited = False
    # It was closed in this piece.
    is_whole = False
    vocabulary = FOREIGN
    uri: str | None = None
    # The name in the end tag, if there is one.
    end_name: Span | None = None
    # Its name in the tables of `roles.py`. This is known only where markup is broken.
    role = ""
    # Where the text since its last child starts, while it is open.
    text_start: int | None = None

    def __init__(self, name: str, tag: Span, scope: Scope) -> None:
        self.name = name
        self.prefix, _, self.local = name.rpartition(":")
        self.tag = tag
        self.name_span = tag[0] + 1, tag[0] + 1 + len(name)
        self.scope = scope
        # Where the blanks before the element start, and where the element ends.
        self.indent, self.end = tag
        self.attributes: dict[str, Attribute] = {}
        self.children: list[Element] = []
        self.values: list[int] = []

    @property
    def span(self) -> Span:
        return self.tag[0], self.end

    @property
    def line(self) -> Span:
        """What to delete in order to leave no trace of the element."""
        return self.indent, self.end

    @property
    def content(self) -> Span:
        return self.tag[1], self.end_name[0] - len("</") if self.end_name else self.end

    @property
    def value(self) -> int | None:
        """The number of the value, for an element that holds text alone."""
        plain = not (self.children or self.has_faulty_tag or self.has_unreliable_text)
        return self.values[0] if self.values and plain else None

    def find(self, local: str) -> "Element | None":
        kin = (child for child in self.children if child.vocabulary == self.vocabulary)
        return next((child for child in kin if child.local.lower() == local.lower()), None)

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Piece:
    """A stretch of text that can be judged alone: as a rule, one entry and the blanks before it."""

    def __init__(self, text: str, state: ReaderState) -> None:
        """`text` starts with the piece, and may go on after it."""
        self.text = text
        self.length = 0
        # How much of the text the reading depends on.
        self.horizon = 0
        # False if this piece or an earlier one depends on the next, so that no block may end here.
        self.is_settled = False
        # The state after the piece.
        self.state = state
        # Each text, comment and value of an attribute, in order. The next two lists hold numbers
        # into this one.
        self.values: list[Span] = []
        self.comments: list[int] = []
        self.attribute_values: list[int] = []
        self.faults: list[Fault] = []
        self.entries: list[Element] = []
        # The other elements, and the values, that stand beside the entries.
        self.others: list[Element] = []
        self.loose_text: list[int] = []
        # The elements that start here and are still open at the end, other than the root.
        self.left_open: list[Element] = []
        # The name of each element from an earlier piece that turns out to lack its end tag, and
        # the place at which that shows.
        self.never_closed: list[tuple[str, int]] = []
        self.root: Element | None = None
        self.root_end: Span | None = None
        self.encoding: Attribute | None = None
        # Each use of an undeclared prefix.
        self.unbound: list[tuple[str, Span]] = []
        # False if the reading depended on what is in the values.
        self.reusable = True
        # True if its markup is broken. The reading may then be reused only for values without a
        # stray `>`, since a tag that has lost its `<` looks like a part of a value.
        self.mended = False
        # True if its reading depends on the text after it.
        self.peeked = False
        # True if the end of the whole text ended the piece.
        self.is_last = False
        # The blanks before each tag and comment, with its depth and the element that holds it.
        self.indents: list[tuple[Span, int, Element | None]] = []
