"""The `urls` command, which lists the addresses of a site's pages."""

import sys
from argparse import Namespace

from sitemapcore.addresses.pages import one_line, pages_with_states, site_pages
from sitemapcore.cli.checking import showing_progress
from sitemapcore.engine.fileset import Options
from sitemapcore.inputs.opening import open_site, read_site
from sitemapcore.report.page_list import pages_csv, pages_json
from sitemapcore.report.recording import pages_to_record
from sitemapcore.wording.catalogue import Catalogue


def run(arguments: Namespace, words: Catalogue) -> int:
    if arguments.to_record:
        return _urls_to_record(arguments, words)
    if arguments.format == "text":
        with showing_progress(words) as progress:
            # The addresses alone need none of the pages, so those are not read.
            pages = site_pages(read_site(arguments.paths, progress))
        sys.stdout.writelines(f"{one_line(page.address)}\n" for page in pages)
    else:
        with showing_progress(words) as progress:
            pages = pages_with_states(arguments.paths, arguments.host, progress)
        sys.stdout.writelines(pages_csv(pages) if arguments.format == "csv" else pages_json(pages))
    return 0


def _urls_to_record(arguments: Namespace, words: Catalogue) -> int:
    options = Options(cross_submitted=arguments.cross_submitted, host=arguments.host)
    with showing_progress(words) as progress:
        files = open_site(arguments.paths, options, progress=progress)
    sys.stdout.writelines(f"{address}\n" for address in pages_to_record(files))
    return 0
