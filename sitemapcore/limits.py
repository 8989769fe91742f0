"""The protocol's limits, and ours."""

MAX_ENTRIES = 50_000
MAX_BYTES = 52_428_800
MAX_ADDRESS = 2_047
MAX_NEWS = 1_000

# Past these we refuse to read on.
MAX_INPUT_BYTES = 128 * 2**20
MAX_DEPTH = 64
MAX_FINDINGS = 1_000_000
MAX_ENTRY_TAGS = 250_000
MAX_ZIP_BYTES = 2 * 2**30
MAX_ZIP_FILES = 100_000
MAX_RULES_BYTES = 8 * 2**20
# Googlebot follows at most this many redirects in a row.
MAX_REDIRECTS = 10
# Only this much of an HTML page is read.
MAX_PAGE_BYTES = 2 * 2**20
# This many folders with unlisted pages are named. Any others are only counted.
MAX_UNLISTED = 1_000
