"""The rules that reading itself enforces."""

from sitemapcore.findings import ERROR, INFO, WARNING, rule

EMPTY = rule("file-empty", ERROR)
NOT_SITEMAP = rule("file-not-sitemap", ERROR)
HTML_PAGE = NOT_SITEMAP.variant("html")
JSON_DATA = NOT_SITEMAP.variant("json")
LONE_ADDRESS = NOT_SITEMAP.variant("address")
TREE_VIEW = NOT_SITEMAP.variant("tree-view")
ROBOTS_FILE = NOT_SITEMAP.variant("robots")

TOO_LARGE = rule("file-too-large", ERROR)
REFUSED_SIZE = TOO_LARGE.variant("refused")
DAMAGED_GZIP = rule("file-compression", ERROR)
OTHER_ARCHIVE = DAMAGED_GZIP.variant("archive")
PACKED_TWICE = DAMAGED_GZIP.variant("twice")
NOT_UTF8 = rule("encoding-not-utf8", ERROR)
WIDE_ENCODING = NOT_UTF8.variant("wide")

BEFORE_DECLARATION = rule("xml-before-declaration", ERROR)
BLANK_BEFORE_DECLARATION = BEFORE_DECLARATION.variant("blank")
SECOND_DECLARATION = BEFORE_DECLARATION.variant("second")

BARE_AMPERSAND = rule("xml-bare-ampersand", ERROR)
NO_SEMICOLON = BARE_AMPERSAND.variant("semicolon")
UNDEFINED_ENTITY = rule("xml-undefined-entity", ERROR)
ILLEGAL_CHARACTER = rule("xml-illegal-char", ERROR)
UNESCAPED_CHARACTER = rule("xml-unescaped-char", INFO)
CURLY_QUOTES = rule("xml-curly-quotes", ERROR)

DOCTYPE = rule("xml-doctype", WARNING)
ENTITY_DECLARED = rule("xml-entity-declared", ERROR)
TOO_DEEP = rule("xml-too-deep", ERROR)

MALFORMED = rule("xml-malformed", ERROR)
BAD_DECLARATION = MALFORMED.variant("declaration")
BAD_TAG = MALFORMED.variant("tag")
UNFINISHED_TAG = MALFORMED.variant("unfinished-tag")
REPEATED_ATTRIBUTE = MALFORMED.variant("attribute")
RAW_LESS_THAN = MALFORMED.variant("less-than")
CDATA_END = MALFORMED.variant("cdata-end")
COMMENT_HYPHENS = MALFORMED.variant("hyphens")
ENDLESS = MALFORMED.variant("endless")
UNCLOSED = MALFORMED.variant("unclosed")
MISMATCHED = MALFORMED.variant("mismatched")
UNOPENED = MALFORMED.variant("unopened")
CUT_OFF = MALFORMED.variant("cut-off")
BEFORE_ROOT = MALFORMED.variant("before-root")
AFTER_ROOT = MALFORMED.variant("after-root")
NO_ROOT = MALFORMED.variant("no-root")

ROOT_UNKNOWN = rule("root-unknown", ERROR)
