"""Fragments of XML's grammar, for building patterns.

Repeated groups are atomic rather than possessive: Python before 3.11.5 gets the latter wrong.
Each round of such a group takes memory, so those that one character can repeat have a bound.
"""

BLANKS = " \t\r\n"
BOM = "\ufeff"

S = r"[ \t\r\n]"
# This allows too much beyond ASCII, since expat has the last word on names.
NAME = r"(?![-.0-9])[^\x00-,/;-@\[-^`{-\xb6\u2018-\u201f]++"
PREFIX = r"(?:[\w.-]{1,64}:)?"
ILLEGAL = r"\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"

CDATA_OPEN = "<![CDATA["
CDATA_CLOSE = "]]>"
# A section that is never closed runs to the end, so that nothing scans that far twice.
CDATA = r"<!\[CDATA\[[^\]]*+(?s:.*?\]\]>|.*)"
CHARACTER_DATA = rf"(?>(?:[^<]++|{CDATA})+)"
NOT_BLANK = rf"(?>(?:{S}++|<!\[CDATA\[{S}*+\]\]>)*)(?:[^<]|<!\[CDATA\[)"

# These attributes say what an element is, so they count as markup. Any other holds a value.
MARKUP_ATTRIBUTES = ("xmlns", "xml:base", "rel", "hreflang", "relationship")
