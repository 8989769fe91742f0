"""What a robots.txt forbids, by RFC 9309 and, where that leaves room, by Google's parser."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from sitemapcore.patterns import pattern
from sitemapcore.site.wildcards import Paths, Pieces, Wildcards, pieces_of
from sitemapcore.values.urls import origin_of

# A crawler obeys the groups for the first of its names that has any, or else those for `*`.
Crawler: TypeAlias = tuple[str, ...]
Crawlers: TypeAlias = tuple[Crawler, ...]

GOOGLEBOT: Crawlers = (("Googlebot",),)
PAGE_CRAWLERS: Crawlers = (*GOOGLEBOT, ("Bingbot",), ("YandexBot", "Yandex"))
IMAGE_CRAWLERS: Crawlers = (("Googlebot-Image", "Googlebot"),)
VIDEO_CRAWLERS: Crawlers = (("Googlebot-Video", "Googlebot"),)
NEWS_CRAWLERS: Crawlers = (("Googlebot-News", "Googlebot"),)

# Google reads no further than this in the file, and in a line.
READ_BYTES = 500 * 1024
LINE_BYTES = 16_663

# Google takes any key that starts with one of these.
AGENT_KEYS = ("user-agent", "useragent", "user agent")
RULE_KEYS = ("allow", "disallow", "dissallow", "dissalow", "disalow", "diasllow", "disallaw")

_BLANKS = " \t\v\f"
_TWO_WORDS = pattern(r"([^ \t]++)[ \t]++([^ \t]++)")
_PRODUCT_TOKEN = pattern(rf"\*(?![^{_BLANKS}])|[A-Za-z_-]*+")


class Ban(NamedTuple):
    """Who may not fetch an address, and the line that says so, without its comment."""

    crawler: str
    directive: str
    line: int
    # The line of a `User-agent: *` that has no rule of its own, and so shares this one. Or 0.
    star_line: int = 0


class _Rule(NamedTuple):
    """One Allow or Disallow line."""

    allows: bool
    path: str
    directive: str
    line: int
    star_line: int = 0


class _Group(NamedTuple):
    """Some User-agent lines, as names in small letters, and the rules that follow them."""

    names: set[str]
    rules: list[_Rule]


class _Ranked(NamedTuple):
    """A rule of one crawler, ready for matching. An Allow rule has no ban."""

    crawler: str
    pieces: Pieces
    ban: Ban | None


class Robots:
    """A parsed robots.txt, which tells who may not fetch which addresses."""

    def __init__(self, text: str) -> None:
        self._groups = _groups(text)
        self._policies: dict[Crawlers, _Policy] = {}

    def blocked(self, targets: Sequence[str], crawlers: Crawlers) -> dict[int, Ban]:
        """The ban on each target that has one, by position. It names the first crawler banned.

        The targets are canonical addresses, all on the origin that this robots.txt belongs to.
        """
        if not targets:
            return {}
        if crawlers not in self._policies:
            self._policies[crawlers] = _Policy(
                {crawler[0]: self._rules(crawler) for crawler in crawlers}
            )
        return self._policies[crawlers].bans(Paths(targets, len(origin_of(targets[0]))))

    def _rules(self, crawler: Crawler) -> list[_Rule]:
        for name in (*crawler, "*"):
            if groups := [rules for names, rules in self._groups if name.lower() in names]:
                return [rule for rules in groups for rule in rules]
        return []


class _Policy:
    """The rules of some crawlers in one list: crawler by crawler, and the strongest rule first."""

    def __init__(self, rules: dict[str, list[_Rule]]) -> None:
        self._rules: list[_Ranked] = []
        seen = []
        for crawler, crawler_rules in rules.items():
            # With the rules of an earlier crawler, this one would find nothing new.
            if (meaning := {(rule.allows, rule.path) for rule in crawler_rules}) not in seen:
                seen.append(meaning)
                self._rules += _ranked(crawler, crawler_rules)
        self._wildcards = Wildcards([rule.pieces for rule in self._rules])

    def bans(self, paths: Paths) -> dict[int, Ban]:
        bans: dict[int, Ban] = {}
        current, undecided, banned = "", 0, 0
        for number, candidates in self._wildcards.worth_trying(paths):
            crawler, pieces, ban = self._rules[number]
            if crawler != current:
                current, undecided = crawler, paths.everything & ~banned
            if (among := candidates & undecided) and (matched := paths.matching(pieces, among)):
                undecided ^= matched
                if ban:
                    banned |= matched
                    bans.update(dict.fromkeys(paths.positions(matched), ban))
        return bans


def _ranked(crawler: str, rules: list[_Rule]) -> Iterator[_Ranked]:
    """A crawler's rules, the strongest first: the longest path wins, and Allow wins a tie."""
    # To Google, allowing a folder's index.html allows the folder's own address too.
    folders = []
    for rule in rules:
        folder, slash, name = rule.path.rpartition("/")
        if rule.allows and slash and name.startswith("index.htm"):
            folders.append(rule._replace(path=f"{folder}/$"))
    seen = set()
    for rule in sorted(rules + folders, key=lambda rule: (-_length(rule.path), not rule.allows)):
        if rule.path and (pieces := pieces_of(rule.path)) not in seen:
            seen.add(pieces)
            ban = None if rule.allows else Ban(crawler, rule.directive, rule.line, rule.star_line)
            yield _Ranked(crawler, pieces, ban)


def _length(path: str) -> int:
    """A path's length for ranking. Each byte outside ASCII counts as its percent escape."""
    return 3 * len(path.encode()) - 2 * len(path.encode("ascii", "ignore"))


def _groups(text: str) -> list[_Group]:
    """The file's groups. Only a User-agent line that follows a rule starts a new one."""
    groups: list[_Group] = []
    # The line of this group's `*`, of its last name, and of a `*` that stands apart from the rest.
    star = last = lone_star = 0
    for number, line in enumerate(_lines(text), 1):
        key, value = _key_and_value(line)
        if key.startswith(AGENT_KEYS):
            if not groups or groups[-1].rules:
                groups.append(_Group(set(), []))
                star = lone_star = 0
            if number > last + 1:
                lone_star = star
            if value == "*":
                star = number
            last = number
            token = _PRODUCT_TOKEN.match(value)
            assert token, "the pattern matches an empty name too"
            groups[-1].names.add(token[0].lower())
        elif key.startswith(RULE_KEYS) and groups:
            groups[-1].rules.append(_Rule(key.startswith("allow"), value, line, number, lone_star))
    return groups


def _lines(text: str) -> Iterator[str]:
    """The lines as Google reads them: cut at its limits, and without comments."""
    read = text[:READ_BYTES].encode(errors="replace")[:READ_BYTES]
    for line in read.removeprefix(b"\xef\xbb\xbf").replace(b"\r\r\n", b"\n").splitlines():
        kept = line[:LINE_BYTES].partition(b"#")[0].partition(b"\0")[0]
        yield kept.decode(errors="ignore").strip(_BLANKS)


def _key_and_value(line: str) -> tuple[str, str]:
    key, colon, value = line.partition(":")
    if not colon:
        # Google forgives a missing colon between exactly two words.
        words = _TWO_WORDS.fullmatch(line)
        key, value = words.groups() if words else ("", "")
    return key.lower(), value.strip(_BLANKS)
