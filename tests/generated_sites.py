"""Random built sites in which the state of each listed address is known by construction."""

import random
from typing import NamedTuple
from urllib.parse import quote

from tests.samples import SITE, url, urlset
from tests.test_built_pages import NOINDEX, canonical, page

WORDS = ("tea", "çay", "blå-bær", "docs/start", "blog/2024/post", "Shop", "a b")
SOUND = page(body="<p>Text</p>")


class Generated(NamedTuple):
    files: dict[str, bytes]
    # The state of each distinct listed address.
    states: dict[str, str]
    host: str


def refresh(target):
    return page(f'<meta http-equiv="refresh" content="0; url={target}">')


def _kinds(name, path, host):
    """Each has the listed path, its state, and the text that it adds to some files."""
    index, other = f"{name}/index.html", f"{name}-b/index.html"
    kinds = [
        *[(f"{path}/", "indexable", {index: SOUND})] * 6,
        (f"{path}.html", "indexable", {f"{name}.html": page(canonical(f"{SITE}{path}.html"))}),
        (f"{path}.pdf", "indexable", {f"{name}.pdf": "%PDF-1.7"}),
        (path, "elsewhere", {index: SOUND}),
        (f"{path}/", "elsewhere", {index: refresh("/")}),
        (f"{path}/", "hidden", {index: page(NOINDEX)}),
        (f"{path}/", "hidden", {index: page(canonical(f"{SITE}/"))}),
        (f"{path}/", "hidden", {index: SOUND, "robots.txt": f"Disallow: {path}/\n"}),
        (f"{path}/", "dead", {}),
        (f"{path}/", "dead", {index: ""}),
        (f"{path}/", "dead", {index: refresh(f"{path}-gone/")}),
        (f"{path}/", "dead", {index: refresh(f"{path}-b/"), other: refresh(f"{path}/")}),
        (None, None, {index: SOUND}),
        (None, None, {index: page(NOINDEX)}),
        (None, None, {index: SOUND, "robots.txt": f"Disallow: {path}/\n"}),
    ]
    if host == "netlify":
        kinds += [
            (f"{path}/", "elsewhere", {"_redirects": f"{path}/ / 301\n"}),
            (f"{path}/", "dead", {"_redirects": f"{path}/ /404.html 410\n"}),
            (f"{path}/", "hidden", {"_redirects": f"{path}/ /?next={path}/ 302\n"}),
            (
                f"{path}/",
                "hidden",
                {index: SOUND, "_headers": f"{path}/\n X-Robots-Tag: noindex\n"},
            ),
            (f"{path}/", "unchecked", {"_redirects": f"{path}/ https://example.net/ 200\n"}),
        ]
    return kinds


def generated_site(seed, host=None, most_pages=14):
    chance = random.Random(seed)
    host = host or chance.choice(["plain", "github", "netlify"])
    texts = {
        "index.html": SOUND,
        "404.html": SOUND,
        "robots.txt": f"Sitemap: {SITE}/sitemap.xml\nUser-agent: *\nDisallow: /private/\n",
    }
    states = {f"{SITE}/": "indexable"}
    for number in range(chance.randint(1, most_pages)):
        name = f"{chance.choice(WORDS)}-{number}"
        # Netlify serves its addresses in small letters.
        name = name.lower() if host == "netlify" else name
        path, state, files = chance.choice(_kinds(name, f"/{quote(name)}", host))
        if path:
            states[SITE + path] = state
        for file, text in files.items():
            texts[file] = texts.get(file, "") + text
    listed = [*states, *chance.sample([*states], chance.random() < 0.2)]
    texts["sitemap.xml"] = urlset(*map(url, listed))
    return Generated({name: text.encode() for name, text in texts.items()}, states, host)
