"""Random sitemaps, valid and otherwise, and random damage to them. Each takes a `Random`."""

import re

from tests.samples import DECLARATION, EXTENSIONS, NAMESPACE, link, tag

# Parts from which to put together values on both sides of every rule.
SCHEMES = ["https://"] * 8 + ["http://", "HTTP://", "ftp://", "htp://", "//", "", "https:/"]
HOSTS = ["example.com"] * 8 + [
    *("www.example.com", "Example.com", "example.com:443", "example.com:99999", "localhost"),
    *(
        "a.test",
        "a..com",
        "10.0.0.1",
        "[::1]",
        "u:p@example.com",
        "bücher.example",
        "a.co",
        "a b.c",
    ),
]
PATH_PARTS = ["/a", "/b", "/c"] * 4 + [
    *("/", "/.", "/..", "/undefined", "/null", "/404", "/index.html", "/sitemap.xml", ".gz"),
    *(".html", ".mp4", ".jpg", ".swf", "%C3%A6", "%c3", "%41", "%2F", "%25", "20", "%", " ", "|"),
    *("?", "?a=1", "&amp;b=2", "&amp;amp;", "&", "?utm_source=x", ";jsessionid=1", "#", "[", "'"),
    *(
        "æ",
        "😀",
        "\xa0",
        "Ã©",
        "?utm_æ=1",
        "\ufffd",
        ",",
        "&#233;",
        "&nbsp;",
        "/https://x.com",
        "~",
        "\\",
        "x" * 1010,
        ":",
    ),
]
DAYS = ["2026-11-01"] * 4 + [
    *("2024-02-29", "2023-02-29", "2026-04-31", "2026-12-31", "1970-01-01", "1971-01-01"),
    *("2027-01-02", "2027-01-03", "2027-01-04", "2026-12-30", "2026", "2026-11", "0000-01-01"),
    *(
        "01/11/2026",
        "2026-1-1",
        "20261101",
        "9999-12-31",
        "0001-01-01",
        "1700000000",
        "-2026-01-01",
    ),
]
TIMES = [
    "",
    "",
    "T09:30:00",
    "T09:30:00",
    "T23:59:59.5",
    "T24:00:00",
    "T09:30",
    " 09:30:00",
    "T09:60:00",
]
ZONES = ["", "Z", "Z", "+01:00", "-13:59", "+14:00", "-14:01", "+0100", "z"]
FREQUENCIES = ["daily", "weekly", "never", "Weekly", " daily ", "månedligt", "", "often"]
PRIORITIES = [
    "0.5",
    "1.0",
    "0",
    "1",
    ".5",
    "1.",
    "+0.5",
    "-0",
    "0,8",
    "1e-1",
    "1.01",
    "-1",
    "NaN",
    "",
]
CODES = ["en", "da", "tr", "x-default", "en-GB", "en_US", "en-UK", "jp"]
RESTRICTIONS = [
    '<video:restriction relationship="allow">DK TR</video:restriction>',
    "<video:restriction relationship='Deny'>dk,tr</video:restriction>",
    '<video:restriction relationship="allow"/>',
    "<video:restriction>XX</video:restriction>",
]
PLATFORMS = [
    '<video:platform relationship="deny">web tv</video:platform>',
    "<video:platform>Web</video:platform>",
]
FOREIGN = [
    '<map xmlns="urn:map"><item name="a#" value=\'b="#"\'/><item name="">#</item></map>',
    '<p:a xmlns:p="urn:p" p:id="#">text <p:b/> more</p:a>',
    '<mobile:mobile type="pc,mobile"/>',
    '<xhtml:link href="android-app://a.b/#" rel="alternate"/>',
    '<image:image xmlns:image="https://www.google.com/schemas/sitemap-image/1.1"/>',
    "<image:image><image:loc>https://example.com/#</image:loc><image:caption><![CDATA[]]>"
    "</image:caption></image:image>",
]

DAMAGE = [
    *"<>&/\"'=;:!?-] \n\r\0\x0bx1æ😀“\ufeff\ufffe",
    *("\r\n", "<!--", "-->", "<![CDATA[", "]]>", "<?", "?>", "<?p a?>", "<!-- <url> -->", "--"),
    *("<url>", "</url>", "<url/>", "</url >", "<loc>", "</loc>", "<a>", "</a>", "<a/>", "<p:a/>"),
    *("</urlset>", "<urlset>", DECLARATION, "<!DOCTYPE urlset>", "&amp;", "&#0;", "&#x41;", "&e;"),
    *(' a="1"', " a='>'", ' xmlns=""', ' xmlns:p="urn:p"', ' xmlns:p=""', ' href="a>b"', ' id=""'),
    '<x xmlns="urn:x"><url>a</url><url/></x>',
]


def address(chance):
    path = "".join(chance.choices(PATH_PARTS, k=chance.randrange(4)))
    return chance.choice(SCHEMES) + chance.choice(HOSTS) + path


def date(chance):
    return chance.choice(DAYS) + chance.choice(TIMES) + chance.choice(ZONES)


def spelt(chance, value):
    """One of the ways to write a value."""
    forms = ["{}"] * 12 + ["<![CDATA[{}]]>", "\n  {}\n", " <![CDATA[ {}]]>", "{}<!-- é -->"]
    form = chance.choice(forms)
    return form.format(value.replace("&amp;", "&") if "CDATA" in form else value)


def valid_fields(chance, number):
    """The children of an entry that has no finding of any kind."""
    loc = f"https://example.com/{number}{chance.choice(['', '/a', '?a=1&amp;b=2', '/%C3%A6'])}"
    optional = [
        tag("lastmod", f"20{10 + number % 16}-03-04{chance.choice(['', 'T09:30:00+01:00'])}"),
        tag("changefreq", chance.choice(["daily", "never"])),
        tag("priority", chance.choice(["0.5", "1"])),
        tag("image:image", tag("image:loc", f"https://example.com/{number}.jpg")),
        link("en", loc),
    ]
    return [tag("loc", loc), *(field for field in optional if chance.random() < 0.5)]


def doubtful_fields(chance):
    def near():
        return (
            f"https://example.com/{chance.choice('abcd')}"
            if chance.random() < 0.6
            else address(chance)
        )

    video = [
        tag("video:thumbnail_loc", address(chance)),
        tag("video:title", spelt(chance, chance.choice(["Clip", "It's 😀", "x" * 101, "a\r\nb"]))),
        tag("video:description", "A clip"),
        tag("video:content_loc", near()),
        tag("video:duration", chance.choice(["60", "0", "28801", "PT1M"])),
        tag("video:expiration_date", date(chance)),
        tag("video:publication_date", date(chance)),
        *(tag("video:tag", chance.choice(["a", ""])) for _ in range(chance.choice([0, 2, 33]))),
        chance.choice(RESTRICTIONS),
        f'<video:uploader info="{near()}">A</video:uploader>',
        chance.choice(PLATFORMS),
        '<video:price currency="EUR">1</video:price>' * (chance.random() < 0.2),
    ]
    publication = tag("news:name", "Times"), tag("news:language", chance.choice(CODES))
    news = [
        tag("news:publication", *(part for part in publication if chance.random() < 0.9)),
        tag("news:publication_date", date(chance)),
        tag("news:title", spelt(chance, chance.choice(["Title", ""]))),
    ]
    for parts in (video, news) if chance.random() < 0.2 else ():
        chance.shuffle(parts)
    optional = [
        (0.5, tag("lastmod", spelt(chance, date(chance)))),
        (0.3, tag("changefreq", spelt(chance, chance.choice(FREQUENCIES)))),
        (0.3, tag("priority", spelt(chance, chance.choice(PRIORITIES)))),
        (0.1, tag("image:image", tag("image:loc", address(chance)), tag("image:title", "Æ"))),
        (0.1, tag("video:video", *(part for part in video if chance.random() < 0.9))),
        (0.1, tag("news:news", *(part for part in news if chance.random() < 0.9))),
        (0.1, chance.choice(FOREIGN).replace("#", str(chance.randrange(99)))),
        (0.3, "".join(link(chance.choice(CODES), near()) for _ in range(chance.randrange(1, 4)))),
        (0.03, chance.choice(["<lastMod>2026-01-01</lastMod>", "text", "<priority>1</priority>"])),
        (0.05, f"<!-- {chance.randrange(9)} > a -->"),
        (0.05, f"<!--{chance.randrange(9)}-->"),
    ]
    fields = [tag("loc", spelt(chance, near())), *(f for p, f in optional if chance.random() < p)]
    if chance.random() < 0.05:
        chance.shuffle(fields)
    if chance.random() < 0.1:
        fields.append(chance.choice(fields))
    return [misnamed(chance, field) if chance.random() < 0.05 else field for field in fields]


def misnamed(chance, markup):
    """One of the names with a slip, in both its start tag and its end tag."""
    name = chance.choice(re.findall(r"<([\w:]+)", markup) or ["loc"])
    local = name.rpartition(":")[2]
    slips = [name + "s", name[:-1], name.upper(), name.title(), local, f"video:{local}", "link"]
    return re.sub(rf"(</?){name}\b", rf"\g<1>{chance.choice(slips)}", markup)


def wrapped(chance, entries):
    """A sitemap with these entries, each a list of children, in one of several layouts."""
    line = chance.choice(["\n", "\r\n", ""])
    body = [tag("url", *(line + field for field in fields), line) for fields in entries]
    head = chance.choice(["", DECLARATION + line, "\ufeff" + DECLARATION + line])
    return head + line.join([f'<urlset xmlns="{NAMESPACE}"{EXTENSIONS}>', *body, "</urlset>", ""])


def valid_sitemap(chance, most=12):
    return wrapped(chance, [valid_fields(chance, n) for n in range(chance.randint(1, most))])


def doubtful_sitemap(chance, most=12):
    return wrapped(chance, [doubtful_fields(chance) for _ in range(chance.randint(1, most))])


def feed(chance):
    count = chance.randint(1, 6)
    if chance.random() < 0.5:
        items = (
            tag("item", tag("link", address(chance)), tag("pubDate", date(chance)))
            for _ in range(count)
        )
        return f'<rss version="2.0">{tag("channel", tag("title", "T"), *items)}</rss>'
    entries = (
        tag("entry", f'<link href="{address(chance)}"/>', tag("updated", date(chance)))
        for _ in range(count)
    )
    return f'<feed xmlns="http://www.w3.org/2005/Atom">{"".join(entries)}</feed>'


def text_sitemap(chance):
    lines = ["https://example.com/", *(address(chance) for _ in range(chance.randrange(20)))]
    return chance.choice(["\n", "\r\n", "\r", "\n\n", "\r\r", "\r\r\n"]).join(lines)


def any_document(chance):
    return chance.choice([valid_sitemap, doubtful_sitemap, doubtful_sitemap, feed, text_sitemap])(
        chance
    )


def change(chance, text):
    """From, to and new text. Edits gather at the edges of tags, where they matter most."""
    start = chance.randint(0, len(text))
    if chance.random() < 0.4:
        start = text.find(">", start) + 1
    end = min(start + chance.choice([0, 0, 0, 1, 1, 2, 7, 60, 400]), len(text))
    source = chance.randint(0, len(text))
    moved = text[source : source + chance.choice([5, 40, 300])]
    return start, end, chance.choice(["", moved, *chance.choices(DAMAGE, k=4)])


def damaged(chance, text, most=3):
    for _ in range(chance.randint(1, most)):
        start, end, new = change(chance, text)
        text = text[:start] + new + text[end:]
    return text
