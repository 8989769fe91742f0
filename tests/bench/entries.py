"""The entries, and parts of entries, that the benchmark's sitemaps are made of."""

from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

SITE = "https://www.example.com"
NAMESPACES = {
    "image": "http://www.google.com/schemas/sitemap-image/1.1",
    "video": "http://www.google.com/schemas/sitemap-video/1.1",
    "news": "http://www.google.com/schemas/sitemap-news/0.9",
    "xhtml": "http://www.w3.org/1999/xhtml",
}
FOLDERS = ["blog", "products", "docs", "guides", "recipes", "events", "travel", "support"]
WORDS = ["amber", "bridge", "copper", "delta", "ember", "forest", "granite", "harbour", "island"]
FOREIGN_WORDS = ["çiğdem", "İstanbul", "ışık", "şölen", "æble", "smørrebrød", "Århus", "🎉", "🥐"]
ARABIC_WORDS = ["مطبخ", "وصفات", "سفر", "مدينة", "كتاب", "تاريخ", "صحة", "علوم"]
LANGUAGES = ["de", "fr", "es", "it", "pt-BR", "nl", "sv", "da", "fi", "pl", "cs", "ro", "el", "tr"]
LANGUAGES += ["ja", "ko", "zh-Hans", "en-GB", "ar"]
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

    def some(self, share, *things):
        return [thing for thing in things if self.chance.random() < share]

    def some_left_out(self):
        return dict.fromkeys(self.some(0.4, "lastmod", "changefreq", "priority"))

    def entry(self, *extensions, **replaced):
        """The `url` element. A field that is replaced by None is left out."""
        fields = {n: getattr(self, n) for n in ("loc", "lastmod", "changefreq", "priority")}
        children = [tag(name, value) for name, value in (fields | replaced).items() if value]
        return parent("url", *children, *extensions)


def tag(name, value, **attributes):
    written = "".join(f' {key}="{text}"' for key, text in attributes.items())
    return f"<{name}{written}>{value}</{name}>"


def parent(name, *children):
    return tag(name, "\n" + "".join(f"{indented(child)}\n" for child in children))


def indented(markup):
    return "  " + markup.replace("\n", "\n  ")


def images(page, count, host=SITE):
    return [
        tag("image:image", tag("image:loc", f"{host}/images/{page.number:06}/photo-{n}.jpg"))
        for n in range(count)
    ]


def captioned_images(page, most=30):
    def image(number):
        texts = page.some(
            0.5,
            tag("image:caption", f"<![CDATA[{page.words(WORDS, 5)} & <b>co</b>]]>"),
            tag("image:title", f"{page.words(FOREIGN_WORDS, 2)} &amp; {page.words(WORDS, 1)}"),
        )
        return parent("image:image", tag("image:loc", f"{page.loc}/{number}.webp"), *texts)

    return [image(number) for number in range(page.chance.randrange(most + 1))]


def video(page, vocabulary, *optional, alphabetical=False):
    children = [
        tag("video:thumbnail_loc", f"{SITE}/thumbnails/{page.number}.jpg"),
        tag("video:title", page.words(vocabulary, 3)),
        tag("video:description", page.words(vocabulary, 9)),
        tag("video:content_loc", f"{SITE}/videos/{page.number}.mp4"),
        *optional,
    ]
    if alphabetical:
        children.sort()
    return parent("video:video", *children)


def full_video(page, alphabetical=False):
    """Any of the optional fields."""
    chance = page.chance
    relationship = chance.choice(["allow", "deny"])
    tags = [tag("video:tag", page.words(WORDS, 1)) for _ in range(chance.randrange(1, 16))]
    optional = page.some(
        0.6,
        tag("video:player_loc", f"{SITE}/player?video={page.number}&amp;autoplay=0"),
        tag("video:duration", chance.randrange(1, 7200)),
        tag("video:rating", chance.randrange(51) / 10),
        tag("video:view_count", chance.randrange(10**7)),
        tag("video:publication_date", page.lastmod),
        "\n".join(tags),
        tag("video:family_friendly", chance.choice(["yes", "no"])),
        tag("video:restriction", chance.choice(["GB IE", "US CA MX"]), relationship=relationship),
        tag("video:requires_subscription", "no"),
        tag("video:uploader", page.words(WORDS, 2), info=f"{SITE}/people/{page.number % 997}"),
        tag("video:platform", chance.choice(["tv", "web mobile"]), relationship=relationship),
        tag("video:live", "no"),
    )
    return video(page, WORDS, *optional, alphabetical=alphabetical)


def link(code, address):
    return f'<xhtml:link rel="alternate" hreflang="{code}" href="{address}"/>'


def cluster(page, home=lambda code: f"{SITE}/{code}"):
    """Three entries that name each other."""
    versions = {code: home(code) + page.path for code in ("en", "tr", "da")}
    links = [link(*pair) for pair in (versions | {"x-default": versions["en"]}).items()]
    return [page.entry(*links, loc=a, changefreq=None, priority=None) for a in versions.values()]


def translations(page, share=0.8):
    """The links of a page that exists in some of 20 languages, each with a sitemap of its own."""
    others = [link(code, f"{SITE}/{code}{page.path}") for code in page.some(share, *LANGUAGES)]
    return [link("en", page.loc), *others]


def pagemap(page):
    """A foreign extension with its values in attributes."""
    values = {"title": f"{page.words(WORDS, 3)} {page.number}", "image": f"{page.loc}.png"}
    attributes = "".join(f'<Attribute name="{name}" value="{v}"/>' for name, v in values.items())
    data = tag("DataObject", attributes, type="document", id=page.number)
    return tag("PageMap", data, xmlns="http://www.google.com/schemas/sitemap-pagemap/1.0")


def mixed(page):
    """Any of the optional fields and of the extensions."""
    extensions = [
        *(translations(page, 0.2) if page.chance.random() < 0.5 else ()),
        *captioned_images(page, 3),
        *([full_video(page)] if page.chance.random() < 0.2 else ()),
        *page.some(0.1, pagemap(page)),
    ]
    return page.entry(*extensions, **page.some_left_out())


def article(page):
    publication = tag("news:name", "The Example Times") + tag("news:language", "en")
    # News goes stale in two days, so these dates follow the clock, to the hour.
    hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
    news = parent(
        "news:news",
        tag("news:publication", publication),
        tag("news:publication_date", (hour - timedelta(seconds=page.number)).isoformat()),
        tag("news:title", page.words(WORDS, 6)),
    )
    return page.entry(news, lastmod=None, changefreq=None, priority=None)


def child_sitemap(page):
    return parent("sitemap", tag("loc", f"{page.loc}.xml"), tag("lastmod", page.lastmod))


def rss_item(page):
    optional = page.some(
        0.6,
        tag("guid", f"post-{page.number}", isPermaLink="false"),
        tag("pubDate", format_datetime(datetime.fromisoformat(page.lastmod))),
        tag("category", page.words(WORDS, 1)),
        tag("description", f"<![CDATA[<p>{page.words(WORDS, 20)}</p>]]>"),
    )
    return parent("item", tag("title", page.words(WORDS, 4)), tag("link", page.loc), *optional)


def atom_entry(page):
    optional = page.some(
        0.6,
        f'<category term="{page.words(WORDS, 1)}"/>',
        tag("author", tag("name", page.words(WORDS, 2))),
        tag("summary", f"&lt;p&gt;{page.words(WORDS, 20)}&lt;/p&gt;", type="html"),
    )
    return parent(
        "entry",
        tag("title", page.words(WORDS, 4)),
        f'<link rel="alternate" type="text/html" href="{page.loc}"/>',
        tag("id", f"tag:example.com,2025:{page.number}"),
        tag("updated", page.lastmod),
        *optional,
    )
