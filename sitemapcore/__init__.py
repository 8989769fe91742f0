"""A sitemap validator that reports every problem with its place and its correction."""

__version__ = "0.4.0"

# The names are imported at their first use, so that the command line can report a failed import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from sitemapcore.addresses.pages import Page
    from sitemapcore.api.one_file import Fixed, check, fix
    from sitemapcore.api.whole_site import SiteReport, check_site, create, diff, entries
    from sitemapcore.operations.create import Created
    from sitemapcore.report.diff.differences import Difference
    from sitemapcore.report.results import Finding, Report

__all__ = [
    "Created",
    "Difference",
    "Finding",
    "Fixed",
    "Page",
    "Report",
    "SiteReport",
    "check",
    "check_site",
    "create",
    "diff",
    "entries",
    "fix",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from sitemapcore.api import one_file
    from sitemapcore.report import results

    for module in (one_file, results):
        if hasattr(module, name):
            return getattr(module, name)
    # Only the remaining names need the code for sites.
    from sitemapcore.api import whole_site

    return getattr(whole_site, name)
