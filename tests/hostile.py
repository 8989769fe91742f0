"""Inputs that would make a careless reader slow or greedy. Each is a function of its size."""

from tests.samples import EXTENSIONS, NAMESPACE, link, tag

ROOT = f'<urlset xmlns="{NAMESPACE}"{EXTENSIONS}>'
LOC = tag("loc", "https://example.com/")


def sitemap(*content):
    return "".join([ROOT, *content, "</urlset>"])


def entry(*content):
    return sitemap(tag("url", *content))


def entries(count):
    return "".join(tag("url", tag("loc", f"https://example.com/{n}")) for n in range(count))


def alternates(count):
    links = "".join(link("en", f"https://example.com/{n}") for n in range(count))
    return sitemap(tag("url", tag("loc", "https://example.com/0"), links))


def hub(count):
    """The home page is listed again beside every page, each time with other alternates."""
    pages = (f"https://example.com/{n}" for n in range(count))
    both = (
        (tag("loc", page), link("en", page) + link("da", "https://example.com/")) for page in pages
    )
    return sitemap(*(tag("url", loc, links) + tag("url", LOC, links) for loc, links in both))


def in_value(name, text):
    return lambda n: entry(LOC if name != "loc" else "", tag(name, text * n))


def in_address(text):
    return lambda n: entry(tag("loc", "https://example.com/" + text * n))


# A maker, a size, and a rule that the result must hold.
INPUTS = {
    "long address": (in_address("a"), 10_000_000, "loc-too-long"),
    "long date": (in_value("lastmod", "1"), 10_000_000, "lastmod-format"),
    "long number": (in_value("priority", "1"), 10_000_000, "priority-range"),
    "long word": (in_value("changefreq", "a "), 5_000_000, "changefreq-invalid"),
    "blank value": (in_value("lastmod", " \n"), 5_000_000, "element-empty"),
    "less-than signs": (in_address("<"), 1_000_000, "xml-malformed"),
    "ampersands": (in_address("&"), 1_000_000, "xml-bare-ampersand"),
    "ampersands between letters": (in_address("a&"), 200_000, "xml-bare-ampersand"),
    "references": (in_address("&#65;"), 200_000, "loc-too-long"),
    "quotes": (in_address("'"), 1_000_000, "xml-unescaped-char"),
    "control characters": (in_address("a\x01"), 500_000, "xml-illegal-char"),
    "unfinished tags": (lambda n: entry(LOC, "<a " * n), 100_000, "xml-malformed"),
    "tags in a value": (in_address('<a "'), 20_000, "xml-malformed"),
    "spare end tags": (lambda n: entry(LOC, "</a>" * n), 20_000, "xml-malformed"),
    "unknown elements": (lambda n: entry(LOC, "<a/>" * n), 20_000, "element-unknown"),
    "repeated elements": (lambda n: entry(LOC * n), 20_000, "element-repeated"),
    "unclosed comment": (lambda n: sitemap("<!--", entries(n)), 200_000, "xml-malformed"),
    "unclosed CDATA": (lambda n: sitemap("<![CDATA[", entries(n)), 200_000, "xml-malformed"),
    "CDATA openings": (in_address("><![CDATA["), 1_000_000, "xml-malformed"),
    "comment openings": (in_address("<!--"), 1_000_000, "xml-malformed"),
    "hyphens in a comment": (lambda n: sitemap("<!--", "a-" * n, "a-->"), 5_000_000, "no-entries"),
    "quotes in a broken tag": (lambda n: entry(LOC, "<a ", "'" * n), 5_000_000, "xml-malformed"),
    "openings in CDATA": (
        lambda n: entry(LOC, tag("lastmod", "<![CDATA[", "<!--<?" * n, "]]>")),
        1_000_000,
        "lastmod-format",
    ),
    "DOCTYPE brackets": (lambda n: "<!DOCTYPE a [" + "<!--'" * n, 1_000_000, "xml-malformed"),
    "leading blanks": (lambda n: " " * n + sitemap(), 10_000_000, "no-entries"),
    "attributes": (
        lambda n: sitemap("<url", *(f' a{i}="1"' for i in range(n)), f">{LOC}</url>"),
        100_000,
        "attribute-unknown",
    ),
    "attributes of a broken tag": (
        lambda n: sitemap("<url", *(f" a{i}=“1”" for i in range(n)), f">{LOC}</url>"),
        100_000,
        "xml-curly-quotes",
    ),
    "namespaces": (
        lambda n: entry(LOC, *(f'<a xmlns="urn:{i}"/>' for i in range(n))),
        20_000,
        "extension-unknown",
    ),
    "entries": (lambda n: sitemap(entries(n)), 500_000, "too-many-urls"),
    "one address in all entries": (
        lambda n: sitemap(tag("url", LOC) * n),
        100_000,
        "loc-duplicate",
    ),
    "entries without end tags": (lambda n: sitemap(f"<url>{LOC}" * n), 20_000, "xml-malformed"),
    "alternates": (alternates, 1_000, "hreflang-conflict"),
    "one address with ever other alternates": (hub, 100_000, "loc-duplicate"),
    "long line": (lambda n: "https://example.com/" + " ," * n, 5_000_000, "loc-too-long"),
    "blank lines": (lambda n: "https://a.co" + "\n" * n + "x", 5_000_000, "text-not-url"),
}


# A matcher that backtracks would never finish with these and a long path of `a`s.
ROBOTS_PATTERNS = {
    "stars": ["/" + "*a" * 40 + "*b$"],
    "more than fit": ["/" + "*aaa" * 4_000 + "$"],
    "only stars": ["/" + "*" * 16_000 + "b*a*b"],
    "nested": [f"/*{'a' * n}c" for n in range(900)],
    "out of order": [f"/{'*a' * n}*b*a" for n in range(60)],
}
# The start of a line of robots.txt, and what fills the rest of it.
ROBOTS_LINES = [
    (start, filler)
    for start in ("", "Disallow: /", "Sitemap: https://example.com/")
    for filler in (" ", "\t:", "a", "\\n", "sitemap: ", "allow: ", ", ", "https://a.b/", "\ufeff")
]


def disallowing(patterns):
    return "User-agent: *\n" + "".join(f"Disallow: {pattern}\n" for pattern in patterns)


def long_robots_line(start, filler, length):
    return f"{start}{filler * (length // len(filler))}x"
