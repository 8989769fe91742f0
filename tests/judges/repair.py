"""Takes a little markup out of a valid sitemap, applies the suggestions, and has lxml compare.

`python -m tests.judges.repair [TRIALS [SLIPS]]` prints how often each outcome occurs.
"""

import re
import sys
from collections import Counter
from itertools import pairwise
from random import Random

from lxml import etree

import sitemapcore
from sitemapcore.operations.fix import mending_errors
from tests.judges import varied
from tests.samples import NOW, fixed, is_well_formed

RESTORED = "valid, with the same addresses"
UNREPAIRED = "still not valid, with every address in the text"

_MARKUP = re.compile(r"(<!\[CDATA\[).*?(\]\]>)|(<!--).*?(-->)|(<[^<>]*>)", re.DOTALL)
_VALUE = re.compile(r"""=(["'])(.*?)\1""", re.DOTALL)


def addresses(text):
    root = etree.fromstring(text.encode())
    return [(loc.text or "").strip() for loc in root.iterfind("{*}*/{*}loc")]


def written_in(text, wanted):
    """Those of the addresses that stand in a text, with nothing encoded added to them."""
    decoded = text.replace("&amp;", "&")
    return [own for own in wanted if re.search(rf"{re.escape(own)}(?!%)", decoded)]


def slips(text):
    """By kind, the spans that may be taken out. An attribute's value is not markup."""
    marks = [own.span(n) for own in _MARKUP.finditer(text) for n in range(1, 6) if own[n]]
    tags = [(a, b) for a, b in marks if re.fullmatch(r"</?\w.*>", text[a:b], re.DOTALL)]
    values = {
        n for tag in marks for own in _VALUE.finditer(text, *tag) for n in range(*own.span(2))
    }
    characters = [(n, n + 1) for span in marks for n in range(*span) if n not in values]
    ends = [span for span in tags if text[span[0] + 1] == "/"]
    return {
        "sign": [[span] for span in characters if not text[span[0]].isalnum()],
        "letter": [[span] for span in characters if text[span[0]].isalnum()],
        "tag": [[span] for span in tags],
        "two end tags": [
            [one, other] for one, other in pairwise(ends) if not text[one[1] : other[0]].strip()
        ],
    }


def slipped(chance, text, count):
    kinds = [own for own in slips(text).values() if own]
    spans = [span for _ in range(count) for span in chance.choice(chance.choice(kinds))]
    gone = {n for span in spans for n in range(*span)}
    return "".join(char for n, char in enumerate(text) if n not in gone)


def judged(original, broken):
    wanted, mended = addresses(original), fixed(broken, mending_errors)
    if sitemapcore.check(mended, now=NOW).valid:
        same = is_well_formed(mended) and addresses(mended) == wanted
        return RESTORED if same else "WRONG: valid, with other addresses"
    is_kept = written_in(mended, wanted) == wanted
    return UNREPAIRED if is_kept else "WRONG: an address is lost or changed"


def repair(chance, count=1):
    original = varied.sitemap(chance)
    broken = slipped(chance, original, count)
    return judged(original, broken), broken


if __name__ == "__main__":
    trials, count = [*map(int, sys.argv[1:]), *[5_000, 1][len(sys.argv) - 1 :]]
    outcomes = Counter(repair(Random(seed), count)[0] for seed in range(trials))
    for outcome, times in outcomes.most_common():
        print(f"| repair | {outcome} | {times:,} |")
    sys.exit(any(outcome.startswith("WRONG") for outcome in outcomes))
