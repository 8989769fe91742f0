"""Matches many robots.txt patterns against many paths at once.

A path is written `<path>`, so that its start and end are characters like any other. A pattern is
then a row of pieces that must occur in that order. Taking the first occurrence of each is never
wrong, so nothing backtracks.
"""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, compress, count, groupby, takewhile
from operator import itemgetter
from typing import TypeAlias

from sitemapcore.values.urls import Url

Pieces: TypeAlias = tuple[str, ...]
# Some of the paths: a byte for each path, 1 or 0, as one number. `&` then works on all at once.
Subset: TypeAlias = int

# A shorter key would be found nearly everywhere, and a longer one would nest the search deeply.
_SHORTEST_KEY = 3
_LONGEST_KEY = 60
# Up to this many paths are quicker to try one by one than to sift further.
_FEW = 16


def pieces_of(pattern: str) -> Pieces:
    """Splits a pattern at each `*`, which stands for any text. A last `$` is the path's end."""
    # A space stays, and so matches nothing: a crawler's address has none.
    spelled = " ".join(map(_as_in_addresses, pattern.split(" ")))
    framed = f"<{spelled[:-1]}>" if spelled.endswith("$") else f"<{spelled}"
    return tuple(piece for piece in framed.split("*") if piece)


def _as_in_addresses(text: str) -> str:
    """A text with the escapes of a canonical address. In a query, only escapes change."""
    return Url(f"https://example.com/?{text}").canonical.partition("?")[2]


class Paths:
    """The paths and queries of canonical addresses, whose origins have `skip` characters."""

    def __init__(self, addresses: Sequence[str], skip: int) -> None:
        # The line break leaves some text after the last piece of every match.
        self._lines = [f"<{address.partition('#')[0][skip:]}>\n" for address in addresses]
        self._column = "".join(self._lines)
        self.everything: Subset = int.from_bytes(b"\1" * len(addresses), "little")
        self._holding = dict.fromkeys(("<", "</"), self.everything)

    def positions(self, subset: Subset) -> list[int]:
        """The indexes of the paths in a subset."""
        first = max(0, (subset & -subset).bit_length() - 1) // 8
        flags = subset.to_bytes(len(self._lines), "little")[first:].rstrip(b"\0")
        return list(compress(count(first), flags))

    def search(self, words: re.Pattern[str]) -> dict[str, Subset]:
        """The paths that hold each text that the expression's first group finds."""
        ends = list(accumulate(map(len, self._lines)))
        found: dict[str, Subset] = defaultdict(int)
        for match in words.finditer(self._column):
            found[match[1]] |= 1 << 8 * bisect(ends, match.start())
        return found

    def matching(self, pieces: Pieces, among: Subset) -> Subset:
        """The paths of `among` that hold all the pieces in their order."""
        for piece in pieces:
            if piece not in self._holding:
                if among.bit_count() <= _FEW:
                    continue
                flags = [piece in line for line in self._lines] if piece in self._column else []
                self._holding[piece] = int.from_bytes(flags, "little")
            among &= self._holding[piece]
            if not among:
                return 0
        is_settled = len(pieces) == 1 and pieces[0] in self._holding
        return among if is_settled else self._in_order(pieces, among)

    def _in_order(self, pieces: Pieces, among: Subset) -> Subset:
        positions = self.positions(among)
        rests = [self._lines[position] for position in positions]
        for piece in pieces:
            rests = [rest.partition(piece)[2] for rest in rests]
            if not any(rests):
                return 0
        flags = bytearray(len(self._lines))
        for position in compress(positions, rests):
            flags[position] = 1
        return int.from_bytes(flags, "little")


class Wildcards:
    """Files each pattern under a key, one of its pieces, and looks for all keys in one search."""

    def __init__(self, patterns: Sequence[Pieces]) -> None:
        uses = Counter(piece for pieces in patterns for piece in pieces)
        self._filed: dict[str, list[int]] = defaultdict(list)
        for number, pieces in enumerate(patterns):
            long = (piece for piece in pieces if len(piece) >= _SHORTEST_KEY)
            key = min(long, key=lambda piece: (uses[piece], -len(piece)), default="")
            self._filed[key[-_LONGEST_KEY:]].append(number)
        keys = sorted(key for key in self._filed if key)
        # The search reports only the longest key at each place, which stands for its starts too.
        self._starts = {
            key: [key[:end] for end in range(1, len(key) + 1) if key[:end] in self._filed]
            for key in keys
        }
        # Only a key's first character is consumed, so that keys may overlap.
        firsts = re.escape("".join({key[0] for key in keys}))
        self._search = re.compile(f"[{firsts}](?<=(?=({_tree(keys)})).)") if keys else None

    def worth_trying(self, paths: Paths) -> list[tuple[int, Subset]]:
        """The numbers of the patterns whose key occurs, in order, and the paths that hold it."""
        holding: dict[str, Subset] = defaultdict(int, {"": paths.everything})
        if self._search:
            for longest, subset in paths.search(self._search).items():
                for key in self._starts[longest]:
                    holding[key] |= subset
        return sorted((n, subset) for key, subset in holding.items() for n in self._filed[key])


def _tree(words: list[str]) -> str:
    """A regular expression for the longest of some sorted words. It reads no character twice."""
    if len(words) == 1:
        return re.escape(words[0])
    pairs = zip(words[0], words[-1], strict=False)
    shared = "".join(char for char, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    rests = [word[len(shared) :] for word in words]
    by_first_letter = groupby((rest for rest in rests if rest), itemgetter(0))
    branches = [_tree(list(group)) for _, group in by_first_letter]
    return f"{re.escape(shared)}(?:{'|'.join(branches)}{'' if rests[0] else '|'})"
