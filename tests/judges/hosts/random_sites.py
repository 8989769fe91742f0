"""Seeded random sites, rules and addresses, from so few words that they often meet."""

import json
from random import Random

ORIGIN = "https://www.example.com"
WORDS = ("a", "b", "docs", "old", "v1.2", "x-1", "12", "caf%C3%A9", "Up", "index")
ROBOTS = ("noindex", "none", "all", "nofollow", "noindex, nofollow", "googlebot: noindex")


def path(random: Random, extra: tuple[str, ...] = ()) -> str:
    words = random.choices(WORDS + extra, k=random.choice((1, 1, 2, 2, 3)))
    return "/" + "/".join(words)


def pages(random: Random) -> set[str]:
    endings = (".html", "/index.html", "/index.html", ".txt")
    names = {path(random)[1:] + random.choice(endings) for _ in range(40)}
    not_found = random.choice(("404.html", "404.html", "docs/404.html"))
    return {name.replace("%C3%A9", "é") for name in names} | {"index.html", not_found}


def addresses(random: Random, files: set[str], count: int) -> list[str]:
    stems = [f"/{file.replace('é', '%C3%A9').rpartition('.')[0]}" for file in sorted(files)]
    found = [f"{ORIGIN}/"]
    while len(found) < count:
        stem = (
            random.choice(stems).removesuffix("/index") if random.random() < 0.5 else path(random)
        )
        ending = random.choice(("", "", "", "/", "/", ".html", "/index.html", ".txt", ".html/"))
        query = random.choice(("",) * 8 + ("?id=12", "?id=b", "?q=1"))
        found.append(ORIGIN + (stem + ending if stem else "/") + query)
    return found


def _source(random: Random, groups: tuple[str, ...], endings: tuple[str, ...]) -> str:
    """`N` in a group becomes a name of its own."""
    source = path(random, groups) + random.choice(endings)
    for name in ("one", "two", "six", "ten", "end", "last", "more"):
        source = source.replace("N", name, 1)
    return source


def _target(random: Random, source: str, splat: str) -> str:
    names = [f":{name}" for name in ("one", "two", "six") if f":{name}" in source]
    names += [splat] * ("*" in source or "(" in source)
    target = path(random, tuple(names) * 5)
    return target + random.choice(("", "", "", "/", ".html", "?to=1", "#part"))


def _redirects_lines(random, groups, endings, statuses, queries=("",)):
    for _ in range(random.randrange(5, 30)):
        source, status = _source(random, groups, endings), random.choice(statuses)
        target = _target(random, source, ":splat")
        if source.endswith("/*") and random.random() < 0.2:
            target = source.replace("*", "docs/:splat")
        if status.startswith("30") and random.random() < 0.1:
            target = f"https://other.example{target}"
        yield source, random.choice(queries), target, status


def _text(random: Random, lines: list[str]) -> str:
    for odd in ("# A comment", "", "/alone", "  "):
        lines.insert(random.randrange(len(lines) + 1), odd)
    return random.choice(("", "\ufeff")) + random.choice(("\n", "\r\n")).join(lines)


def cloudflare(random: Random) -> dict[str, str]:
    statuses = ("", "", "301", "302", "303", "307", "308", "200", "200", "301!", "404", "301 # why")
    endings = ("", "", "", "/", "/*", "/*", "*", "/*.html", ".html", "?id=12")
    rules = _redirects_lines(random, (":N", ":N", "x-:N", "café", "*"), endings, statuses)
    # Sometimes the rules cross one of Cloudflare's limits.
    filler = random.choice(("/filler/{} /a", "/filler/{}/* /a"))
    count = random.choice((0, 0, 0, 90 if "*" in filler else 1995))
    redirects = [*map(filler.format, range(count)), *map(" ".join, rules)]
    headers = [f"/filler/{n}\n  X-A: b" for n in range(random.choice((0, 0, 0, 95)))]
    for _ in range(12):
        host = random.choice(
            ("", "", "", ORIGIN, "https://:sub.example.com", "https://:p.pages.dev")
        )
        source = random.choice(("/*", *[_source(random, (":N", ":N"), endings)] * 5))
        lines = ("! X-Robots-Tag", "X-A: b", *[f"x-robots-tag: {value}" for value in ROBOTS])
        headers.append("\n  ".join([host + source, *random.sample(lines, random.randrange(3))]))
    return {"_redirects": _text(random, redirects), "_headers": "\n".join(headers)}


def workers(random: Random) -> dict[str, str]:
    slashes = ("auto-trailing-slash", "force-trailing-slash", "drop-trailing-slash", "none")
    assets = {
        "directory": ".",
        "html_handling": random.choice(slashes),
        "not_found_handling": random.choice(("none", "404-page", "single-page-application")),
    }
    settings = {"name": "site", "compatibility_date": "2026-01-01", "assets": assets}
    return cloudflare(random) | {"wrangler.jsonc": f"// A comment\n{json.dumps(settings)}"}


def netlify(random: Random) -> dict[str, str]:
    statuses = ("301", "302", "301!", "302!", "307", "200", "200!", "404", "410!")
    endings = ("", "", "", "/", "/*", "/*", "*", ".html", "/*/a")
    queries = ("",) * 8 + ("id=:id", "id=12")
    lines, tables = [], []
    for source, query, target, status in _redirects_lines(
        random, (":N", ":N", "x-:N"), endings, statuses, queries
    ):
        source = random.choice(("",) * 8 + (ORIGIN, "http://www.example.com")) + source
        target = target.replace("old", ":id") if ":id" in query else target
        if random.random() < 0.6:
            lines.append(f"{source} {query}\t{target} {status.replace('301', '', status == '301')}")
            continue
        table = f'[[redirects]]\nfrom = "{source}"\nto = "{target}"\nstatus = {status[:3]}\n'
        table += "force = true\n" * status.endswith("!")
        tables.append(table + f'query = {{id = "{query[3:]}"}}\n' * bool(query))
    return {"_redirects": _text(random, lines), "netlify.toml": "\n".join(tables)}


def vercel(random: Random) -> dict[str, str]:
    groups = (":N", ":N", ":N?", ":N*", ":N+", "(.*)", r":N(\d+)", ":N(a|b)", ":N-:N", "(a|docs)?")
    endings = ("",) * 4 + (
        "/",
        "/:N*",
        "/(.*)",
        "(.*)",
        ".html",
        ".:N",
        "/((?!a/|b).*)",
        "(/?)",
        "{/}?",
    )
    conditions = (
        {"type": "host", "value": "www.example.com"},
        {"type": "host", "value": r"(?<sub>.*)\.example\.org"},
        {"type": "query", "key": "id"},
        {"type": "query", "key": "id", "value": r"\d+"},
    )

    def entry() -> dict:
        asked = {random.choice(("has", "missing")): [random.choice(conditions)]}
        return {"source": _source(random, groups, endings)} | (
            asked if random.random() < 0.2 else {}
        )

    def leading(entry: dict) -> dict:
        target = _target(random, entry["source"], "$1")
        return entry | {"destination": target.replace(":one", random.choice((":one", ":one*")))}

    statuses = ({}, {"permanent": True}, {"permanent": False}, {"statusCode": 301})
    settings = {
        "redirects": [leading(entry()) | random.choice(statuses) for _ in range(8)],
        "rewrites": [leading(entry()) for _ in range(4)],
        "headers": [
            entry() | {"headers": [{"key": "X-Robots-Tag", "value": random.choice(ROBOTS)}]}
            for _ in range(8)
        ],
    }
    for name in ("cleanUrls", "trailingSlash"):
        settings |= random.choice(({}, {}, {name: True}, {name: False}))
    return {"vercel.json": json.dumps(settings, indent=random.choice((None, 2)))}


RULES = {
    "plain": lambda random: {},
    "cloudflare": cloudflare,
    "workers": workers,
    "netlify": netlify,
    "vercel": vercel,
}
