"""What `sitemapcore fix` does to a file, from the command line and from Python."""

from collections import Counter

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.operations.fix import fix, mending_errors, safe_only
from sitemapcore.operations.requirements import require_decoded


def rewrite(files: FileSet, document: Document, suggested: bool) -> Counter[str]:
    """Applies the fixes to the document, and returns how many there were of each rule."""
    require_decoded(document)
    # The caller writes the file anew, so faults in its gzip packing count as mended.
    document.mend_packing()
    rounds = fix(files, document, mending_errors if suggested else safe_only)
    return sum((round.fixed for round in rounds), Counter[str]())
