"""Valid sitemaps, indexes and feeds, written in the many ways that generators write them."""

from xml.sax.saxutils import escape

SITE = "https://www.example.com"
NAMESPACES = {
    "core": "http://www.sitemaps.org/schemas/sitemap/0.9",
    "image": "http://www.google.com/schemas/sitemap-image/1.1",
    "video": "http://www.google.com/schemas/sitemap-video/1.1",
    "news": "http://www.google.com/schemas/sitemap-news/0.9",
    "xhtml": "http://www.w3.org/1999/xhtml",
    "mobile": "http://www.google.com/schemas/sitemap-mobile/1.0",
    "shop": "urn:example:shop",
    "atom": "http://www.w3.org/2005/Atom",
    "dc": "http://purl.org/dc/elements/1.1/",
}
PATHS = ["/p{}", "/blog/post-{}/", "/find?q={}&page=2", "/%C3%A6ble/{}.html", "/{}/url", "/a,{}"]
WORDS = ["Green tea", "Tea & cake", "Çay 2026", "2 > 1", 'It\'s "new"', "x"]


def node(name, content=None, **attributes):
    """`content` is text, a list of nodes, or None for an empty element."""
    return name, content, attributes


def some(chance, *nodes):
    return [node for node in nodes if chance.random() < 0.6]


def image(chance, address):
    loc = node("image:loc", f"{SITE}/img/{chance.randrange(999)}.jpg")
    return node("image:image", [loc, *some(chance, node("image:title", chance.choice(WORDS)))])


def video(chance, address):
    required = [
        node("video:thumbnail_loc", f"{SITE}/thumb.jpg"),
        node("video:title", chance.choice(WORDS)),
        node("video:description", chance.choice(WORDS)),
        node("video:content_loc", f"{SITE}/clip.mp4"),
    ]
    optional = some(
        chance,
        node("video:duration", "600"),
        node("video:tag", "tea"),
        node("video:tag", "cake"),
        node("video:restriction", "DK TR", relationship="allow"),
        node("video:uploader", "Ada", info=f"{SITE}/ada/"),
        node("video:platform", "web tv", relationship="deny"),
    )
    return node("video:video", required + optional)


def news(chance, address):
    publication = [node("news:name", "The Times"), node("news:language", "en")]
    parts = [
        node("news:publication", publication),
        node("news:publication_date", "2027-01-02T08:00:00Z"),
        node("news:title", chance.choice(WORDS)),
    ]
    return node("news:news", parts)


def xhtml(chance, address):
    code = chance.choice(["en", "x-default"])
    return node("xhtml:link", rel="alternate", hreflang=code, href=address)


def mobile(chance, address):
    return node("mobile:mobile")


def shop(chance, address):
    parts = [node("shop:price", "12.50", currency="DKK"), *some(chance, node("shop:sku", "A1"))]
    return node("shop:product", parts)


def sitemap(chance):
    """The text of a sitemap or of an index."""
    is_index = chance.random() < 0.2
    makers = [make for make in (image, video, news, xhtml, mobile, shop) if chance.random() < 0.25]
    makers = [] if is_index else makers
    entries = []
    for number in range(chance.choice([1, 2, 3, 5, 9, 14])):
        path = f"/part-{number}.xml" if is_index else chance.choice(PATHS).format(number)
        hints = [node("core:changefreq", "weekly"), node("core:priority", "0.8")]
        date = f"2026-03-{number + 10}{chance.choice(['', 'T09:30:00+01:00'])}"
        fields = [node("core:loc", SITE + path)]
        fields += some(chance, node("core:lastmod", date), *([] if is_index else hints))
        for make in makers:
            times = chance.choice([0, 1, 2] if make in (image, video) else [0, 1, 1])
            fields += [make(chance, SITE + path) for _ in range(times)]
        entries.append(node("core:sitemap" if is_index else "core:url", fields))
    used = ["core", *(make.__name__ for make in makers)]
    return Writer(chance).file("core:sitemapindex" if is_index else "core:urlset", used, entries)


def rss(chance):
    items = []
    for number in range(chance.choice([1, 2, 3, 5])):
        address = SITE + chance.choice(PATHS).format(number)
        required = [node("rss:title", chance.choice(WORDS)), node("rss:link", address)]
        optional = some(
            chance,
            node("rss:description", chance.choice(WORDS)),
            node("dc:creator", "Ada"),
            node("rss:category", "tea"),
            node("rss:guid", f"post-{number}", isPermaLink="false"),
            node("rss:pubDate", f"{number + 10} Mar 2026 09:30:00 GMT"),
            node("rss:enclosure", url=f"{SITE}/{number}.mp3", length="9", type="audio/mpeg"),
        )
        items.append(node("rss:item", required + optional))
    head = [node("rss:title", "News"), node("rss:link", f"{SITE}/"), node("rss:description", "All")]
    channel = node("rss:channel", head + some(chance, node("rss:language", "en")) + items)
    return Writer(chance, "rss").file("rss:rss", ["dc"], [channel], version="2.0")


def atom(chance):
    def fields(address, day):
        return [
            node("atom:title", chance.choice(WORDS)),
            node("atom:link", href=address),
            node("atom:id", f"urn:post:{day}"),
            node("atom:updated", f"2026-03-{day}T09:30:00Z"),
            *some(chance, node("atom:author", [node("atom:name", "Ada")])),
        ]

    entries = []
    for number in range(chance.choice([1, 2, 3, 5])):
        required = fields(SITE + chance.choice(PATHS).format(number), number + 10)
        summary = node("atom:summary", chance.choice(WORDS))
        entries.append(node("atom:entry", required + some(chance, summary)))
    return Writer(chance, "atom").file("atom:feed", ["atom"], fields(f"{SITE}/", 20) + entries)


def file(chance):
    return chance.choices([sitemap, rss, atom], [6, 1, 1])[0](chance)


class Writer:
    """Writes nodes as XML in one style of indentation, quotes and prefixes, chosen by chance."""

    def __init__(self, chance, unprefixed="core"):
        self.chance = chance
        self.newline = chance.choice(["\n", "\n", "\r\n", ""])
        self.step = chance.choice(["  ", "\t", ""]) if self.newline else ""
        self.entry_on_a_line = chance.random() < 0.25
        self.quote = chance.choice('"""\'')
        self.cdata, self.comments = chance.choice([0, 0, 0.5, 1]), chance.choice([0, 0, 0.15])
        self.prefixes = {name: name for name in NAMESPACES} | {unprefixed: ""}
        if unprefixed == "core" and chance.random() < 0.15:
            self.prefixes |= {"core": "sm", "image": "img"}

    def file(self, root, used, entries, **attributes):
        chance = self.chance
        declared = {f"xmlns:{self.prefixes[name]}".rstrip(":"): NAMESPACES[name] for name in used}
        if chance.random() < 0.2:
            declared["xmlns:xsi"] = "http://www.w3.org/2001/XMLSchema-instance"
            declared["xsi:schemaLocation"] = "{0} {0}/sitemap.xsd".format(NAMESPACES["core"])
        parts = [
            (0.9, '<?xml version="1.0" encoding="UTF-8"?>'),
            (0.2, f'<?xml-stylesheet type="text/xsl" href="{SITE}/map.xsl"?>'),
            (0.2, "<!-- Made by https://generator.example/ -->"),
            (1, self.element(node(root, entries, **attributes, **declared), 0)),
            (0.2, "<!-- cached -->"),
        ]
        lines = [part for share, part in parts if chance.random() < share]
        return chance.choice(["", "", "", "\ufeff"]) + "".join(
            line + self.newline for line in lines
        )

    def element(self, element, depth):
        name, content, attributes = element
        vocabulary, _, local = name.partition(":")
        name = f"{self.prefixes[vocabulary]}:{local}".lstrip(":")
        written = (f" {key}={self.quote}{escape(v)}{self.quote}" for key, v in attributes.items())
        tag = name + "".join(written)
        if content is None:
            return f"<{tag}{self.chance.choice(['', ' '])}/>"
        if isinstance(content, str):
            is_prose = local.endswith(("loc", "title", "description"))
            in_cdata = is_prose and self.chance.random() < self.cdata
            value = f"<![CDATA[{content}]]>" if in_cdata else escape(content)
            return f"<{tag}>{value}</{name}>"
        children = []
        for child in content:
            if self.chance.random() < self.comments:
                children.append("<!-- a remark -->")
            children.append(self.element(child, depth + 1))
        inner, outer = (self.newline + self.step * n for n in (depth + 1, depth))
        if depth and self.entry_on_a_line:
            inner = outer = ""
        return f"<{tag}>{''.join(inner + child for child in children)}{outer}</{name}>"
