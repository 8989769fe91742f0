"""How robots.txt is read and matched, without a sitemap around it."""

import json
import random
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from sitemapcore.rules.robots.lines import robots_faults
from sitemapcore.rules.values.field import Context
from sitemapcore.site.robots import (
    IMAGE_CRAWLERS,
    LINE_BYTES,
    NEWS_CRAWLERS,
    PAGE_CRAWLERS,
    READ_BYTES,
    VIDEO_CRAWLERS,
    Ban,
    Robots,
)
from sitemapcore.values.urls import Url
from tests.hostile import ROBOTS_LINES, ROBOTS_PATTERNS, disallowing, long_robots_line

# Generated files, each with the paths that Google's parser blocks for any of the page crawlers.
VERDICTS = json.loads(Path(__file__).with_name("robots_verdicts.json").read_bytes())
ANYONE = "User-agent: *\n"


def bans(text, paths, crawlers=PAGE_CRAWLERS):
    targets = [Url(f"https://example.com{path}").canonical for path in paths]
    return Robots(text).blocked(targets, crawlers)


def test_the_verdicts_are_those_of_google_s_parser():
    assert len(VERDICTS) == 150
    for case in VERDICTS:
        blocked = [case["paths"][n] for n in sorted(bans(case["robots"], case["paths"]))]
        assert blocked == case["blocked"], case["robots"]


@pytest.mark.parametrize(
    ("text", "is_blocked"),
    [
        ("Disallow: /a", False),
        ("Disallow: /a\nUser-agent: *", False),
        ("User-agent: Googlebot\nCrawl-delay: 5\n\nUser-agent: Other\nDisallow: /a", True),
        ("User-agent: Googlebot\nSitemap: /s.xml\nUser-agent: Other\nDisallow: /a", True),
        ("User-agent: Googlebot\nDisallow:\nUser-agent: Other\nDisallow: /a", False),
        ("User-agent: *\nDisallow: /b\nUser-agent: *\nDisallow: /a", True),
        ("User-agent: *\nDisallow: /a\nUser-agent: *\nAllow: /a", False),
        ("User-agent: GOOGLEBOT/2.1\nDisallow: /a", True),
        ("User-agent: Googlebot Images\nDisallow: /a", True),
        ("User-agent: Googlebot*\nDisallow: /a", True),
        ("User-agent: Google\nDisallow: /a", False),
        ("User-agent: Other, Googlebot\nDisallow: /a", False),
        ("User-agent: * all\nDisallow: /a", True),
        ("User-agent: *bot\nDisallow: /a", False),
        ("User-agent:\nDisallow: /a", False),
        ("useragent : *\nDISALOW\t:\t/a", True),
        ("User agent: *\nDisallowed: /a", True),
        ("User_agent: *\nDisallow: /a", False),
        ("User-agent: *\nDisallow: /\nAlow: /a", True),
        ("User-agent *\nDisallow /a", True),
        ("User-agent *\nDisallow /a /b", False),
        ("\ufeffUser-agent: *\rDisallow: /a\r", True),
        ("\n\ufeffUser-agent: *\nDisallow: /a", False),
        ("User-agent: *\n#\u2028\x0c\x85Disallow: /a", False),
        ("User-agent: *\nDisallow: /a\xa0", False),
        ("User-agent: *\nDisallow: /a\0b", True),
        ("User-agent: *\n#\ud800\nDisallow: /a", True),
    ],
)
def test_lines_and_groups(text, is_blocked):
    assert bool(bans(text, ["/a"])) == is_blocked


@pytest.mark.parametrize(
    ("rules", "path", "is_blocked"),
    [
        ("Disallow: a", "/a", False),
        ("Disallow: *", "/", True),
        ("Disallow: $", "/", False),
        ("Disallow: /*/a", "/a", False),
        ("Disallow: /ab*ba$", "/aba", False),
        ("Disallow: /a*$", "/ab", True),
        ("Disallow: /a$b", "/a$b", True),
        ("Disallow: /a$", "/a#b", True),
        ("Disallow: /*b", "/a#b", False),
        ("Disallow: /*example", "/a", False),
        ("Disallow: /a>", "/a", False),
        ("Disallow: /a/../b", "/b", False),
        ("Disallow: /%c3%b8", "/ø", True),
        ("Disallow: /%7Ea", "/~a", True),
        ("Disallow: /a%2Fb", "/a/b", False),
        ("Disallow: /a%2A", "/ab", False),
        ("Disallow: /*?f[", "/?f[a]=1", True),
        ("Disallow: /a b", "/a%20b", False),
        ("Disallow: /a%20b", "/a b", True),
        ("Disallow: /ø\nAllow: /*abcd", "/øabcd", True),
        ("Disallow: /ø\nAllow: /*abcde", "/øabcde", False),
        ("Disallow: /*?a=\nAllow: /abcd", "/abcd?a=", False),
        ("Disallow: /a**\nAllow: /ab", "/ab", True),
        ("Disallow: /\nAllow: /a/index.html", "/a/", False),
        ("Disallow: /\nAllow: /a/index.html", "/a/b", True),
        ("Disallow: /\nAllow: /a/index.php", "/a/", True),
        ("Disallow: /a/index.html", "/a/", False),
    ],
)
def test_patterns(rules, path, is_blocked):
    assert bool(bans(ANYONE + rules, [path])) == is_blocked


def test_a_ban_quotes_the_strongest_rule_for_the_first_crawler_banned():
    text = (
        "User-agent: Bingbot\r\nDisallow: /\r\n\r\n disallow:/b # old\rUser-agent: *\nDisallow: /c"
    )
    assert bans(text, ["/a", "/b", "/c"]) == {
        0: Ban("Bingbot", "Disallow: /", 2),
        1: Ban("Bingbot", "disallow:/b", 4),
        2: Ban("Googlebot", "Disallow: /c", 6),
    }


@pytest.mark.parametrize(
    ("crawlers", "names"),
    [
        (PAGE_CRAWLERS[2:], ["YandexBot", "Yandex", "*"]),
        (IMAGE_CRAWLERS, ["Googlebot-Image", "Googlebot", "*"]),
        (VIDEO_CRAWLERS, ["Googlebot-Video", "Googlebot", "*"]),
        (NEWS_CRAWLERS, ["Googlebot-News", "Googlebot", "*"]),
    ],
)
def test_a_crawler_obeys_only_its_closest_name(crawlers, names):
    groups = [f"User-agent: {name}\nDisallow: /{n}\n" for n, name in enumerate(names)]
    for first in range(3):
        found = bans("".join(reversed(groups[first:])), ["/0", "/1", "/2"], crawlers)
        assert {n: ban.crawler for n, ban in found.items()} == {first: names[0]}


@pytest.mark.parametrize(("spare", "is_blocked"), [(0, False), (-1, True)])
def test_the_limits_count_bytes(spare, is_blocked):
    """One byte too many cuts the `b` off."""
    rule = "Disallow: /ab"
    room = READ_BYTES - len(f"{ANYONE}#\n{rule}") - spare
    assert bool(bans(f"{ANYONE}#{'ø' * 99}{'.' * (room - 198)}\n{rule}", ["/a"])) == is_blocked
    assert bool(bans(ANYONE + rule.rjust(LINE_BYTES - spare), ["/a"])) == is_blocked


def naive_ban(groups, path):
    for (name, *_), rules in zip(PAGE_CRAWLERS, groups, strict=True):
        matching = [
            (len(pattern), key == "Allow", f"{key}: {pattern}")
            for key, pattern in rules
            for body in [".*".join(map(re.escape, pattern.removesuffix("$").split("*")))]
            if re.match(body + "$" * pattern.endswith("$"), path)
        ]
        _, allows, directive = max(matching, key=lambda m: m[:2], default=(0, True, ""))
        if not allows:
            return name, directive
    return None


def test_random_rules_give_what_a_naive_matcher_gives():
    chance = random.Random(1)

    def text(parts, longest):
        return "".join(chance.choices(parts, k=chance.randrange(longest)))

    def rules():
        parts = chance.choice(
            [["a", "b", "/", "?", "$", "*", "*"], ["aab", "aba", "/", "a" * 31, "*"]]
        )
        return [
            (chance.choice(["Allow", "Disallow"]), chance.choice("//*") + text(parts, 7))
            for _ in range(chance.choice([1, 4, 40]))
        ]

    outcomes = set()
    for _ in range(300):
        shared = rules()
        groups = [chance.choice([shared, shared[::-1], rules()]) for _ in PAGE_CRAWLERS]
        robots = "".join(
            f"User-agent: {name}\n" + "".join(f"{key}: {pattern}\n" for key, pattern in group)
            for (name, *_), group in zip(PAGE_CRAWLERS, groups, strict=True)
        )
        parts = ["a", "b", "/", "?", "$", "aab", "a" * 31]
        paths = ["/" + text(parts, 9) for _ in range(chance.choice([1, 10, 80]))]
        found = bans(robots, paths)
        for n, path in enumerate(paths):
            expected = naive_ban(groups, path)
            assert (found[n][:2] if n in found else None) == expected, (robots, path)
            outcomes.add(expected and expected[0])
    assert outcomes == {None, "Googlebot", "Bingbot", "YandexBot"}


@pytest.mark.parametrize("name", ROBOTS_PATTERNS)
def test_many_wildcards_block_no_path_that_only_nearly_fits(name):
    paths = [f"/{'a' * 2_000}b{n}" for n in range(300)]
    assert bans(disallowing(ROBOTS_PATTERNS[name]), paths) == {}


@pytest.mark.parametrize(("start", "filler"), ROBOTS_LINES)
def test_a_long_line_of_robots_txt_is_diagnosed(start, filler):
    text = long_robots_line(start, filler, 100_000)
    faults = list(robots_faults(text, Context(datetime.now(UTC))))
    assert faults and all(0 <= fault.start <= fault.end <= len(text) for fault in faults)
