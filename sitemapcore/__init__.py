"""A sitemap validator that reports every problem with its place and its correction."""

from sitemapcore.api import check
from sitemapcore.report.model import Finding, Report

__all__ = ["Finding", "Report", "check"]
