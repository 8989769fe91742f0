"""Seeded sitemaps of every kind that the benchmark measures.

>>> data = generate("hreflang", 5_000)
"""

import itertools
import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

SITE = "https://www.example.com"
CORE = "http://www.sitemaps.org/schemas/sitemap/0.9"
NAMESPACES = {
    "image": "http://www.google.com/schemas/sitemap-image/1.1",
    "video": "http://www.google.com/schemas/sitemap-video/1.1",
    "news": "http://www.google.com/schemas/sitemap-news/0.9",
    "xhtml": "http://www.w3.org/1999/xhtml",
}
FOLDERS = ["blog", "products", "docs", "guides", "recipes", "events", "travel", "support"]
WORDS = ["amber", "bridge", "copper", "delta", "ember", "forest", "granite", "harbour", "island"]
FOREIGN_WORDS = ["çiğdem", "İstanbul", "ışık", "şölen", "æble", "smørrebrød", "Århus", "🎉", "🥐"]
FREQUENCIES = ["always", "hourly", "daily", "weekly", "monthly", "yearly", "never"]


class Page:
    """The values of one entry. No two pages share an address or a time."""

    def __init__(self, number, chance):
        self.number = number
        self.chance = chance
        self.path = f"/{chance.choice(FOLDERS)}/{self.words(WORDS, 2, '-')}-{number}"
        self.loc = SITE + self.path
        age = timedelta(minutes=10 * number, seconds=chance.randrange(600))
        self.lastmod = (datetime(2025, 12, 31, tzinfo=UTC) - age).isoformat()
        self.changefreq = chance.choice(FREQUENCIES)
        self.priority = f"0.{chance.randrange(1, 10)}"

    def words(self, vocabulary, count, between=" "):
        return between.join(self.chance.choices(vocabulary, k=count))

    def entry(self, *extensions, **replaced):
        """The `url` element. A field that is replaced by None is left out."""
        fields = {n: getattr(self, n) for n in ("loc", "lastmod", "changefreq", "priority")}
        children = [tag(name, value) for name, value in (fields | replaced).items() if value]
        return parent("url", *children, *extensions)


def tag(name, value):
    return f"<{name}>{value}</{name}>"


def parent(name, *children):
    return tag(name, "\n" + "".join(f"{indented(child)}\n" for child in children))


def indented(markup):
    return "  " + markup.replace("\n", "\n  ")


def images(page, count):
    return [
        tag("image:image", tag("image:loc", f"{SITE}/images/{page.number:06}/photo-{n}.jpg"))
        for n in range(count)
    ]


def video(page, vocabulary):
    return parent(
        "video:video",
        tag("video:thumbnail_loc", f"{SITE}/thumbnails/{page.number}.jpg"),
        tag("video:title", page.words(vocabulary, 3)),
        tag("video:description", page.words(vocabulary, 9)),
        tag("video:content_loc", f"{SITE}/videos/{page.number}.mp4"),
        tag("video:duration", page.chance.randrange(1, 7200)),
    )


def varying(page):
    left_out = {
        n: None for n in ("lastmod", "changefreq", "priority") if page.chance.random() < 0.4
    }
    return page.entry(*images(page, page.chance.randrange(4)), **left_out)


def clusters(pages):
    for page in pages:
        versions = {code: f"{SITE}/{code}{page.path}" for code in ("en", "tr", "da")}
        links = [
            f'<xhtml:link rel="alternate" hreflang="{code}" href="{address}"/>'
            for code, address in (versions | {"x-default": versions["en"]}).items()
        ]
        for address in versions.values():
            yield page.entry(*links, loc=address, changefreq=None, priority=None)


def foreign(page):
    loc = f"{page.loc}/{quote(page.words(FOREIGN_WORDS, 1))}"
    return page.entry(video(page, FOREIGN_WORDS), loc=loc)


def news(page):
    publication = tag("news:name", "The Example Times") + tag("news:language", "en")
    # News goes stale in two days, so these dates follow the clock, to the hour.
    hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
    article = parent(
        "news:news",
        tag("news:publication", publication),
        tag("news:publication_date", (hour - timedelta(seconds=page.number)).isoformat()),
        tag("news:title", page.words(WORDS, 6)),
    )
    return page.entry(article, lastmod=None, changefreq=None, priority=None)


def own_shape(page):
    prefix = f"i{page.number:06}"
    loc = tag(f"{prefix}:loc", f"{SITE}/images/{page.number}.jpg")
    declaration = f'xmlns:{prefix}="{NAMESPACES["image"]}"'
    return page.entry(f"<{prefix}:image {declaration}>{loc}</{prefix}:image>")


def child_sitemap(page):
    return parent("sitemap", tag("loc", f"{page.loc}.xml"), tag("lastmod", page.lastmod))


def each(write):
    return lambda pages: map(write, pages)


def twice(pages):
    for page in pages:
        yield from [page.entry()] * 2


@dataclass(frozen=True)
class Family:
    entries: Callable[[Iterator[Page]], Iterator[str]]
    root: str | None = "urlset"
    prefix: str | None = None
    newline: str = "\n"
    # The errors and warnings that each entry brings.
    faults_per_entry: float = 0
    # One more is due to a file with more entries than this.
    entry_limit: int = 50_000
    # How many times the plain family's time per megabyte its first check may take.
    allowance: float | None = 2

    def faults(self, entries):
        return entries * self.faults_per_entry + (entries > self.entry_limit)


def faulty(entries, faults_per_entry=1):
    return Family(entries, faults_per_entry=faults_per_entry, allowance=5)


FAMILIES = {
    "plain": Family(each(Page.entry)),
    "minified": Family(each(Page.entry), newline=""),
    "crlf": Family(each(Page.entry), newline="\r\n"),
    "varying": Family(each(varying), prefix="image"),
    "hreflang": Family(clusters, prefix="xhtml"),
    "50mb": Family(each(lambda page: page.entry(*images(page, 8))), prefix="image"),
    "unicode": Family(each(foreign), prefix="video"),
    "entities": Family(each(lambda page: page.entry(loc=f"{page.loc}?size=m&amp;page=2"))),
    "cdata": Family(each(lambda page: page.entry(loc=f"<![CDATA[{page.loc}?size=m&page=2]]>"))),
    "index": Family(each(child_sitemap), root="sitemapindex"),
    "video": Family(each(lambda page: page.entry(video(page, WORDS))), prefix="video"),
    "news": Family(each(news), prefix="news", entry_limit=1_000),
    "text": Family(each(lambda page: page.loc), root=None),
    # No cache of shapes can help here; its target is to scale.
    "shapes": Family(each(own_shape), allowance=None),
    "bad-value": faulty(each(lambda page: page.entry(lastmod=page.lastmod.replace("T", " ")))),
    "bare-ampersand": faulty(each(lambda page: page.entry(loc=f"{page.loc}?size=m&page=2"))),
    "duplicates": faulty(twice, faults_per_entry=0.5),
    "non-ascii": faulty(
        each(lambda page: page.entry(loc=f"{page.loc}/{page.words(FOREIGN_WORDS, 2, '-')}"))
    ),
}


def generate(name, entries=50_000, seed=1):
    """A file of that family, as UTF-8."""
    family = FAMILIES[name]
    chance = random.Random(seed)
    pages = (Page(number, chance) for number in itertools.count())
    lines = list(itertools.islice(family.entries(pages), entries))
    if family.root:
        extension = f' xmlns:{family.prefix}="{NAMESPACES[family.prefix]}"' if family.prefix else ""
        head = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<{family.root} xmlns="{CORE}"{extension}>',
        ]
        lines = [*head, *map(indented, lines), f"</{family.root}>"]
    text = "\n".join([*lines, ""])
    return re.sub("\n" if family.newline else "\n *", family.newline, text).encode()


def robots_txt(rules=1_000, seed=1):
    """A robots.txt whose rules come close to the generated addresses and block none of them."""
    chance = random.Random(seed)
    forms = ["Disallow: {}/drafts/", "Disallow: {}*?sort=", "Disallow: {}.pdf$", "Allow: {}/"]
    lines = [chance.choice(forms).format(Page(number, chance).path) for number in range(rules)]
    return "\n".join(["User-agent: *", *lines, f"Sitemap: {SITE}/sitemap.xml", ""])
