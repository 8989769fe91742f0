"""Plants slips in a valid file, applies the suggestions, and has lxml compare every value.

`python -m tests.judges.repair [TRIALS [SLIPS [FILE...]]]` prints how often each outcome occurs,
in generated files or in the given ones.
"""

import re
import sys
from collections import Counter
from html import unescape
from itertools import combinations
from pathlib import Path
from random import Random

from lxml import etree

import sitemapcore
from sitemapcore.operations.fix import mending_errors
from tests.judges import slips, varied
from tests.samples import NOW, fixed, is_well_formed

RESTORED = "valid, with every value in its place"
UNREPAIRED = "still not valid, with every value in the text"
UNTELLABLE = "the slips themselves make another valid file"
RENESTED = "valid, with every value in its entry, but unknown elements nest differently"
MOVED = "WRONG: valid, with every value, but one in another element"

# No reader knows which element of these namespaces belongs in which.
_UNKNOWN = re.compile(r"\{(?!.*(sitemaps\.org|w3\.org|sitemap-(image|video|news)))")


def contents(text):
    """The values of a well-formed text, each inside the names of the elements that hold it."""
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, encoding="utf-8")
    return _contents(etree.fromstring(text.encode(), parser))


def _contents(element):
    """Siblings may stand in any order, and an element without a value counts for nothing."""
    texts = [element.text, *(child.tail for child in element)]
    values = [("text", text.strip()) for text in texts if text and text.strip()]
    # A declaration that has lost its colon is read as an attribute, but is still no value.
    values += [pair for pair in element.attrib.items() if not pair[0].startswith("xmlns")]
    children = sorted(filter(None, map(_contents, element)))
    return (element.tag, sorted(values), children) if values or children else None


def values_in(tree):
    _, values, children = tree
    return [value for _, value in values] + [value for c in children for value in values_in(c)]


def flattened(tree):
    """The same tree, with the values of unknown elements directly in the known one around them."""
    tag, values, children = tree
    unknown = [("", v) for child in children if _UNKNOWN.match(child[0]) for v in values_in(child)]
    known = [flattened(child) for child in children if not _UNKNOWN.match(child[0])]
    return tag, sorted(values + unknown), sorted(known)


def is_valid(text):
    return sitemapcore.check(text, now=NOW).valid


def judged(original, planted):
    broken = slips.planted(original, planted)
    wanted, mended = contents(original), fixed(broken, mending_errors)
    if not is_valid(mended):
        before, after = (unescape(text.replace("&amp;", "&")) for text in (broken, mended))
        values = Counter(map(unescape, values_in(wanted)))
        is_kept = all(after.count(v) >= min(n, before.count(v)) for v, n in values.items())
        return UNREPAIRED if is_kept else "WRONG: a value is lost or changed"
    if not is_well_formed(mended):
        return "WRONG: valid, but not well-formed"
    if (found := contents(mended)) == wanted:
        return RESTORED
    if found in _other_valid_files(original, planted):
        return UNTELLABLE
    if flattened(found) == flattened(wanted):
        return RENESTED
    is_kept = sorted(values_in(found)) == sorted(values_in(wanted))
    return MOVED if is_kept else "WRONG: valid, with a value lost or invented"


def _other_valid_files(original, planted):
    """The contents of each file without an error that some of the planted edits make."""
    edits = [edit for slip in planted for edit in slip]
    subsets = [edits, *planted, *(some for size in (1, 2, 3) for some in combinations(edits, size))]
    texts = (slips.planted(original, [some]) for some in subsets)
    return [contents(text) for text in texts if is_well_formed(text) and is_valid(text)]


def repair(chance, count=1, originals=()):
    original = chance.choice(originals) if originals else varied.file(chance)
    planted = slips.chosen(chance, original, count)
    return judged(original, planted), slips.planted(original, planted)


if __name__ == "__main__":
    numbers, paths = sys.argv[1:3], sys.argv[3:]
    trials, count = [*map(int, numbers), *[5_000, 1][len(numbers) :]]
    # A safe fix that a file needs anyway would count as a changed value.
    originals = [fixed(Path(path).read_text("utf-8")) for path in paths]
    outcomes = Counter(repair(Random(seed), count, originals)[0] for seed in range(trials))
    for outcome, times in outcomes.most_common():
        print(f"| repair | {outcome} | {times:,} |")
    sys.exit(any(outcome.startswith("WRONG") for outcome in outcomes))
