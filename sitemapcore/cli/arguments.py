"""The command line's commands and options."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from sitemapcore import __version__
from sitemapcore.hosts import HOST_NAMES
from sitemapcore.report.results import REPORT_FORMATS
from sitemapcore.wording.catalogue import LANGUAGES, inert

_PATH = "a sitemap, folder, archive, WARC recording or host's rules; - is standard input"


class _Parser(ArgumentParser):
    """An argument parser whose errors cannot pass control characters on to the terminal."""

    def error(self, message: str) -> NoReturn:
        super().error(inert(message))


def count(text: str) -> int:
    """Reads a whole number that is not negative. argparse shows this name in its error."""
    if not text.isdecimal():
        raise ValueError(text)
    return int(text)


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = _Parser(
        prog="sitemapcore", description="Check, compare, fix, split and create sitemaps, offline."
    )
    parser.add_argument("--version", action="version", version=f"sitemapcore {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str) -> ArgumentParser:
        subparser = commands.add_parser(name, help=purpose, description=purpose)
        subparser.add_argument(
            "--lang", choices=LANGUAGES, default="en", help="language of the messages"
        )
        return subparser

    def add_host(subparser: ArgumentParser) -> None:
        subparser.add_argument(
            "--host", choices=HOST_NAMES, help="who serves the site; plain is nginx or Apache"
        )

    check = command("check", "report every problem; exit with 1 if there is an error")
    check.add_argument("paths", nargs="+", metavar="PATH", help=_PATH)
    check.add_argument("--format", choices=("text", *REPORT_FORMATS), default="text")
    check.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="RULE[:PATTERN]",
        help="leave this rule's findings out, or those whose path matches, such as /old/*",
    )
    check.add_argument(
        "--baseline", metavar="REPORT", help="an earlier JSON report, whose findings are ignored"
    )
    check.add_argument(
        "--url", default="", help="where the file or index is published; not fetched"
    )
    check.add_argument(
        "--cross-submitted", action="store_true", help="the other hosts have allowed this sitemap"
    )
    add_host(check)
    check.add_argument("--robots", metavar="FILE", help="the site's robots.txt")
    check.add_argument("--strict", action="store_true", help="exit with 1 for warnings too")

    urls = command("urls", "list the addresses of the pages; as CSV or JSON, with their states")
    urls.add_argument("paths", nargs="+", metavar="PATH", help=_PATH)
    add_host(urls)
    shape = urls.add_mutually_exclusive_group()
    shape.add_argument("--format", choices=("text", "csv", "json"), default="text")
    shape.add_argument(
        "--to-record", action="store_true", help="list for wget what is unrecorded or faulty"
    )
    urls.add_argument("--cross-submitted", action="store_true", help="with that, other sites too")

    diff = command("diff", "tell which old addresses are lost, and what else has changed")
    diff.add_argument("old", metavar="OLD", help="a sitemap, folder, archive, list or table")
    diff.add_argument(
        "new", nargs="+", metavar="NEW", help="the same, with any rules or recordings"
    )
    add_host(diff)
    diff.add_argument(
        "--format",
        choices=("text", "csv", "json", "redirects", "unknown"),
        default="text",
        help="redirects: lines for _redirects; unknown: the old addresses to record",
    )
    diff.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="PATTERN",
        help="leave out the old addresses whose path matches, such as /shop/*",
    )
    diff.add_argument("--ignore-host", action="store_true", help="compare the paths alone")
    diff.add_argument(
        "--max-removed", type=count, metavar="N", help="exit with 1 if more are no longer listed"
    )
    diff.add_argument(
        "--max-lost",
        type=count,
        metavar="N",
        help="exit with 1 if more are lost, and with 2 if unknown ones may be too many",
    )

    fix = command("fix", "apply the safe fixes; exit with 1 if errors are left")
    fix.add_argument("file", metavar="FILE")
    fix.add_argument(
        "--suggested", action="store_true", help="also take the suggestions that mend errors"
    )
    fix.add_argument("-o", dest="out", help="file to write, gzipped if it ends in .gz")

    split = command("split", "cut a file into files within the limits, with an index")
    split.add_argument("file", metavar="FILE")
    split.add_argument(
        "--base-url", required=True, metavar="URL", help="where they will be published"
    )
    split.add_argument("-o", dest="out", required=True, metavar="DIR", help="folder to write to")
    split.add_argument("--gzip", action="store_true", help="compress the sitemaps")

    create = command("create", "write the sitemap of a built site, from its pages")
    create.add_argument(
        "paths", nargs="+", metavar="SITE", help="a folder or archive, and any rules"
    )
    create.add_argument("--base-url", required=True, metavar="URL", help="where it is published")
    add_host(create)
    create.add_argument(
        "-o", dest="out", metavar="FILE", help="file to write, gzipped if it ends in .gz"
    )

    explain = command("explain", "describe a rule, or what to do about a Search Console message")
    explain.add_argument(
        "query", nargs="+", metavar="RULE-OR-MESSAGE", help="a rule's id, a message, or some words"
    )
    return parser.parse_args(argv)
