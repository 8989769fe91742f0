"""A sitemap validator that reports every problem with its place and its correction."""

# The names are imported at their first use, so that the command line can report a failed import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from sitemapcore.api import check
    from sitemapcore.report.results import Finding, Report

__all__ = ["Finding", "Report", "check"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(
        import_module("sitemapcore.api" if name == "check" else "sitemapcore.report.results"), name
    )
