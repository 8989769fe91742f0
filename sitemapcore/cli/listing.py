"""The `urls` command, which lists the addresses of a site's pages."""

import sys
from argparse import Namespace
from collections.abc import Iterable

from sitemapcore.addresses.pages import one_line, pages_with_states, site_pages
from sitemapcore.cli.checking import showing_progress
from sitemapcore.engine.fileset import Options
from sitemapcore.engine.listings import indexes_lacking_sitemaps
from sitemapcore.inputs.opening import open_site, read_site
from sitemapcore.report.layout import lines
from sitemapcore.report.page_list import pages_csv, pages_json
from sitemapcore.report.recording import pages_to_record
from sitemapcore.wording.catalogue import Catalogue


def run(arguments: Namespace, words: Catalogue) -> int:
    if arguments.to_record:
        return _urls_to_record(arguments, words)
    if arguments.format == "text":
        with showing_progress(words) as progress:
            # The addresses alone need none of the pages, so those are not read.
            files = read_site(arguments.paths, progress)
        pages = site_pages(files.documents.values())
        written: Iterable[str] = (f"{one_line(page.address)}\n" for page in pages)
    else:
        with showing_progress(words) as progress:
            files = open_site(arguments.paths, Options(host=arguments.host), progress=progress)
        pages = pages_with_states(files)
        written = pages_csv(pages) if arguments.format == "csv" else pages_json(pages)
    lacking = indexes_lacking_sitemaps(files)
    sys.stdout.writelines(written)
    sys.stdout.flush()
    sys.stderr.writelines(lines(*(words.say("urls.lacking", file=it.name) for it in lacking)))
    return 0


def _urls_to_record(arguments: Namespace, words: Catalogue) -> int:
    options = Options(cross_submitted=arguments.cross_submitted, host=arguments.host)
    with showing_progress(words) as progress:
        files = open_site(arguments.paths, options, progress=progress)
    sys.stdout.writelines(f"{address}\n" for address in pages_to_record(files))
    return 0
