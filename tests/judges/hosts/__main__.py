"""`python -m tests.judges.hosts [SITES [HOST...]]` compares our answers with the hosts' own."""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sitemapcore.site.answers import Missing, Redirect, Served, Unknown
from sitemapcore.site.build import Build
from sitemapcore.site.choice import Host
from sitemapcore.site.head import Head
from tests.judges.hosts import random_sites
from tests.judges.hosts.programs import JUDGES
from tests.judges.hosts.random_sites import ORIGIN

ADDRESSES = 500


def outcome(host, address, answer, judged, without_rules):
    match answer:
        case Unknown(why):
            return f"we say unknown: {why}"
        case Served(file, _, has_noindex_header):
            ours, kind = (
                (200, file, has_noindex_header),
                "page" + " with noindex" * has_noindex_header,
            )
        case Redirect(target, status):
            ours, kind = (status, target, False), "redirect"
        case Missing(shows_home=True):
            ours, kind = (200, "index.html", False), "the home page in its place"
            judged = (*judged[:2], False)
        case Missing(status):
            ours, kind = (status, "", False), "missing"
    if host == "netlify" and kind == "redirect" and "* " in getattr(answer.rule, "text", ""):
        is_under_target = address.startswith(target.partition("?")[0]) and address != target
        if is_under_target and ours != judged:
            return "the library passes over a splat whose fixed target starts the address"
    if judged is None:
        return "same: no rule applies" if answer == without_rules else "WRONG"
    if judged[0] == 502:
        return "wrangler fails on a path that leads through a file"
    if (
        host == "vercel"
        and judged[1] == f"{ORIGIN}//"
        and ours[1].partition("?")[0] == f"{ORIGIN}/"
    ):
        return "the library sends the home page's file to `//`"
    if host in ("netlify", "vercel") and "?" in address and kind == "redirect":
        # Passing the query on is not the libraries' job.
        ours, judged = ((status, target.partition("?")[0]) for status, target, _ in (ours, judged))
    return f"same: {kind}" if ours == judged else "WRONG"


def compare(host, pages, rules, addresses):
    """Yields each outcome, with what it takes to understand it."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, "site")
        for name, text in ({page: page for page in pages} | rules).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        judged = JUDGES[host](folder, addresses)
    heads = {page: Head() if page.endswith(".html") else None for page in pages}
    name = "cloudflare" if host == "workers" else host
    ours, bare = (Host(name, Build(heads, texts), "", f"{ORIGIN}/") for texts in (rules, {}))
    flaws = [file.flaws for file in ours.refused]
    yield "WRONG" if flaws else "same: the files are accepted", f"we refuse them for {flaws}"
    for address, theirs in zip(addresses, judged, strict=True):
        answer = ours.provider.answer(address)
        story = f"{address}: we say {answer}, the judge {theirs}"
        yield outcome(host, address, answer, theirs, bare.provider.answer(address)), story


def main(sites="20", *hosts):
    is_wrong = False
    for host in hosts or JUDGES:
        outcomes = Counter()
        for seed in range(int(sites)):
            random = Random(seed)
            pages, rules = random_sites.pages(random), random_sites.RULES[host](random)
            addresses = random_sites.addresses(random, pages, ADDRESSES)
            for found, story in compare(host, pages, rules, addresses):
                outcomes[found] += 1
                if found == "WRONG" and outcomes[found] <= 20:
                    is_wrong = True
                    print(f"{host}, seed {seed}, {story}", file=sys.stderr)
        for found, times in sorted(outcomes.items()):
            print(f"| {host} | {found} | {times:,} |", flush=True)
    return is_wrong


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
