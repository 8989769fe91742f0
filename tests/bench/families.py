"""Seeded sitemaps of every kind that the benchmark measures.

>>> data = generate("hreflang", 5_000)
"""

import itertools
import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from urllib.parse import quote

from tests.bench.entries import (
    ARABIC_WORDS,
    FOLDERS,
    FOREIGN_WORDS,
    NAMESPACES,
    SITE,
    WORDS,
    Page,
    article,
    atom_entry,
    captioned_images,
    child_sitemap,
    cluster,
    full_video,
    images,
    indented,
    link,
    mixed,
    pagemap,
    parent,
    rss_item,
    tag,
    translations,
    video,
)

CORE = "http://www.sitemaps.org/schemas/sitemap/0.9"
ENTRY_LIMIT = 50_000


def urlset(*prefixes):
    declarations = "".join(f' xmlns:{prefix}="{NAMESPACES[prefix]}"' for prefix in prefixes)
    return f'<urlset xmlns="{CORE}"{declarations}>\n{{}}</urlset>\n'


INDEX = f'<sitemapindex xmlns="{CORE}">\n{{}}</sitemapindex>\n'
RSS = (
    f'<rss version="2.0"><channel>\n<title>News</title><link>{SITE}/</link>'
    "<description>The latest</description>\n{}</channel></rss>\n"
)
ATOM = (
    f'<feed xmlns="http://www.w3.org/2005/Atom">\n<title>News</title><id>{SITE}/</id>'
    "<updated>2026-01-01T00:00:00Z</updated>\n{}</feed>\n"
)
EXTENDED = urlset("image", "video", "xhtml")


@dataclass(frozen=True)
class Family:
    entries: Callable[[Iterator[Page]], Iterator[str]]
    # The file around the entries, which go in place of `{}`. A text sitemap has none.
    frame: str | None = urlset()
    # Rewrites the finished text, given that and a random generator.
    style: Callable[[str, random.Random], str] = lambda text, _: text
    # The errors and warnings that each entry brings, and by how many the whole file may differ.
    faults_per_entry: float = 0
    leeway: int = 0

    def explains(self, faults, entries):
        """Whether that many errors and warnings are the ones that were put in."""
        expected = int(entries * self.faults_per_entry) + (entries > ENTRY_LIMIT)
        return abs(faults - expected) <= self.leeway


def each(write):
    return lambda pages: map(write, pages)


def several(write):
    return lambda pages: itertools.chain.from_iterable(map(write, pages))


def rewritten(family, pattern, new):
    """The family with each match replaced by a text, or by what `new(match, chance)` gives."""

    def style(text, chance):
        replacement = new if isinstance(new, str) else lambda match: new(match, chance)
        return re.sub(pattern, replacement, family.style(text, chance))

    return replace(family, style=style)


def faulty(write, faults_per_entry=1, frame=EXTENDED):
    return Family(each(write), frame, faults_per_entry=faults_per_entry)


def address(write):
    return lambda page: page.entry(loc=write(page))


def varying(page):
    return page.entry(*images(page, page.chance.randrange(4)), **page.some_left_out())


def video_in_another_order(page):
    return page.entry(full_video(page, alphabetical=True))


def foreign(page):
    loc = f"{page.loc}/{quote(page.words(FOREIGN_WORDS, 1))}"
    return page.entry(video(page, FOREIGN_WORDS), loc=loc)


def lower_case_escapes(page):
    return f"{SITE}/{quote(page.words(ARABIC_WORDS, 4, '-')).lower()}-{page.number}/"


def query(page):
    search, colour = page.words(WORDS, 2, "+"), page.words(WORDS, 1)
    return f"{SITE}/shop.php?view=a/b&amp;id={page.number}&amp;q={search}&amp;c%5B%5D={colour}"


def repeated_words(page):
    word, other = page.chance.sample(WORDS, 2)
    middle = page.chance.choice([other, f"{word}-{other}"])
    return f"{SITE}/{word}/{middle}/{word}/{other}-{word}-{page.number}"


def on_its_own_host(page):
    return f"https://shop{page.number}.example.com{page.path}"


def on_other_hosts(page):
    hosts = [f"https://{folder}.example.com" for folder in FOLDERS] + ["https://example.org:8443"]
    return page.entry(*images(page, 3, page.chance.choice(hosts)))


def on_language_hosts(page):
    return cluster(page, lambda code: f"https://{code}.example.com")


def shuffled_attributes(match, chance):
    attributes = re.findall(r' \S+="[^"]*"', match[0])
    return "".join(chance.sample(attributes, len(attributes)))


def numeric_reference(match, chance):
    return chance.choice(["&#{};", "&#x{:X};"]).format(ord(match[0][0]))


def comment(match, chance):
    note = f"<!-- {chance.choice(WORDS)} {chance.randrange(10**6)} -->"
    return match[0] + note * (chance.random() < 0.4)


def with_other_prefixes(family):
    """The protocol's own elements get one too."""
    family = rewritten(family, r"<(/?)(url|loc|lastmod|changefreq|priority)", r"<\1sm:\2")
    family = rewritten(family, "urlset xmlns=", "urlset xmlns:sm=")
    names = {"image": "ns2", "video": "v", "xhtml": "html"}
    return rewritten(family, r"(?<=[</:])(image|video|xhtml)(?=[:=])", lambda m, _: names[m[0]])


def declaration(match, _):
    name, uri = (f"xmlns:{match[1]}", NAMESPACES[match[1]]) if match[1] else ("xmlns", CORE)
    return f'{match[0]} {name}="{uri}"'


def spaced_date(page):
    return page.lastmod.replace("T", " ")


def out_of_order(page):
    return parent("url", tag("lastmod", page.lastmod), tag("loc", page.loc))


def bad_code(page):
    return page.entry(link("en_US", page.loc), link("x-default", page.loc))


def four_faults(page):
    """Each has a safe fix."""
    return page.entry(
        loc=f"{page.loc}?size=m&page=2",
        lastmod=spaced_date(page),
        changefreq=page.changefreq.title(),
        priority=page.priority.replace(".", ","),
    )


def hub(page):
    """The home page is listed again beside every page, each time with other alternates."""
    links = link("en", page.loc), link("x-default", f"{SITE}/")
    return page.entry(*links), page.entry(*links, loc=f"{SITE}/")


PLAIN = Family(each(Page.entry))
MIXED = Family(each(mixed), EXTENDED)

FAMILIES = {
    "plain": PLAIN,
    "minified": rewritten(PLAIN, r"\n *", ""),
    "lines": rewritten(Family(each(address(repeated_words))), r"\n *(?=</|<[lcp])(?!</urlset)", ""),
    "crlf": rewritten(PLAIN, r"\n", "\r\n"),
    "ragged": rewritten(PLAIN, r"\n +", lambda _, chance: "\n" + " " * chance.randrange(9)),
    "padded": rewritten(PLAIN, r"<(loc|lastmod)>([^<]*)", r"<\1>\n      \2\n    "),
    "entities": Family(each(address(lambda page: f"{page.loc}?size=m&amp;page=2"))),
    "cdata": Family(each(address(lambda page: f"<![CDATA[{page.loc}?size=m&page=2]]>"))),
    "queries": Family(each(address(query))),
    "lower-case-escapes": Family(each(address(lower_case_escapes))),
    "varying": Family(each(varying), urlset("image")),
    "50mb": Family(each(lambda page: page.entry(*images(page, 8))), urlset("image")),
    "captions": Family(each(lambda page: page.entry(*captioned_images(page))), urlset("image")),
    "image-hosts": Family(each(on_other_hosts), urlset("image")),
    "hreflang": Family(several(cluster), urlset("xhtml")),
    "translations": Family(each(lambda page: page.entry(*translations(page))), urlset("xhtml")),
    "video": Family(each(lambda page: page.entry(full_video(page))), urlset("video")),
    "video-order": Family(each(video_in_another_order), urlset("video")),
    "unicode": Family(each(foreign), urlset("video")),
    # More than 1,000 articles are one error.
    "news": Family(each(article), urlset("news"), leeway=1),
    "pagemap": Family(each(lambda page: page.entry(pagemap(page)))),
    "mixed": MIXED,
    "prefixes": with_other_prefixes(MIXED),
    "single-quotes": rewritten(MIXED, '"', "'"),
    "attribute-order": rewritten(MIXED, r'(?<=<xhtml:link)(?: \S+="[^"]*")+', shuffled_attributes),
    "references": rewritten(MIXED, r"&amp;|[^\0-\x7f]", numeric_reference),
    "comments": rewritten(MIXED, r"</(?:loc|url|image:image)>", comment),
    "declarations": rewritten(MIXED, r"<(?:(\w+):\w+|url|loc|lastmod)\b", declaration),
    "index": Family(each(child_sitemap), INDEX),
    "text": Family(each(lambda page: page.loc), None),
    "rss": Family(each(rss_item), RSS),
    "atom": Family(each(atom_entry), ATOM),
    "bad-value": faulty(lambda page: page.entry(lastmod=spaced_date(page))),
    "bare-ampersand": faulty(address(lambda page: f"{page.loc}?size=m&page=2")),
    "non-ascii": faulty(address(lambda page: f"{page.loc}/{page.words(FOREIGN_WORDS, 2, '-')}")),
    "relative": faulty(address(lambda page: page.path)),
    "bad-order": Family(each(out_of_order)),
    "unknown-element": faulty(lambda page: page.entry(tag("title", page.words(WORDS, 3)))),
    "empty-element": faulty(lambda page: page.entry().replace(page.lastmod, "")),
    "missing-end-tag": faulty(lambda page: page.entry().replace("</loc>", "")),
    "unended-entries": faulty(lambda page: page.entry().replace("</url>", "")),
    "doubled-end-tag": faulty(lambda page: page.entry() + "</url>"),
    "early-end-tag": faulty(lambda page: page.entry().replace("</loc>", "</loc></url>")),
    "unslashed-end-tag": faulty(lambda page: page.entry().replace("</url>", "<url>")),
    "commas": faulty(lambda page: page.entry() + ","),
    "host-each": replace(faulty(address(on_its_own_host)), leeway=1),
    "bad-hreflang": faulty(bad_code),
    "four-faults": faulty(four_faults, 4),
    "duplicates": Family(several(lambda page: [page.entry()] * 2), faults_per_entry=0.5),
    "hosts": Family(several(on_language_hosts), EXTENDED, faults_per_entry=2 / 3, leeway=1),
    "hub": Family(several(hub), EXTENDED, faults_per_entry=0.5, leeway=1),
}


@cache
def usual_entries(name):
    """As many as make 11 MB, up to the protocol's limit."""
    sample = 300
    return min(ENTRY_LIMIT, 11_000_000 * sample // len(generate(name, sample)))


def generate(name, entries=ENTRY_LIMIT, seed=1):
    """A file of that family, as UTF-8."""
    family = FAMILIES[name]
    chance = random.Random(seed)
    pages = (Page(number, chance) for number in itertools.count())
    written = itertools.islice(family.entries(pages), entries)
    if not family.frame:
        return "".join(f"{line}\n" for line in written).encode()
    body = family.frame.format("".join(f"{indented(entry)}\n" for entry in written))
    return family.style(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}', chance).encode()


def _word(chance):
    return "".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=6))


# Styles of wildcard rule. Some come close to the plain family's addresses, and none blocks one.
RULE_STYLES = {
    "queries": lambda page: f"/*?{_word(page.chance)}=",
    "endings": lambda page: f"/*{page.chance.choice('/.')}{_word(page.chance)}$",
    "words": lambda page: f"*{_word(page.chance)}*{_word(page.chance)}*{_word(page.chance)}",
    "folders": lambda page: f"/{page.chance.choice(FOLDERS)}/*/{_word(page.chance)}/",
    "pages": lambda page: page.path + page.chance.choice(["/*/drafts/", "*?sort=", "*.pdf$"]),
}


def robots_txt(rules, style, blocks_all=False, seed=1):
    """With `blocks_all`, the weakest of the rules blocks every address of the plain family."""
    chance = random.Random(seed)
    patterns = [RULE_STYLES[style](Page(number, chance)) for number in range(rules - blocks_all)]
    lines = [f"Disallow: {pattern}" for pattern in patterns + ["/*-"] * blocks_all]
    return "\n".join(["User-agent: *", *lines, f"Sitemap: {SITE}/sitemap.xml", ""])
