"""What to tell someone who has split a sitemap."""

from sitemapcore.operations.split import Split
from sitemapcore.wording.catalogue import Catalogue


def about_split(result: Split, words: Catalogue, child: str = "") -> list[str]:
    """The sentences to show. `child` is the file's name, if its parts replace it in an index."""
    lines = []
    if result.out_of_scope:
        count, folder = result.out_of_scope, result.folder
        lines.append(words.say("report.out-of-scope", count=count, folder=folder))
    if child:
        return [*lines, words.say("report.split-child", file=child)]
    return [*lines, words.say("report.split-submit", addresses=", ".join(result.to_submit))]
