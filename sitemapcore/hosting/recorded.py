"""What a recorded response means to a crawler."""

from sitemapcore.hosting.answers import Answer, Missing, Page, Redirect, Unknown
from sitemapcore.hosting.build import Response


def recorded_answer(response: Response, file: str) -> Answer:
    """`file` is the name under which the page is reported."""
    if response.target:
        return Redirect(response.target, response.status)
    if response.status == 429:
        return Unknown("busy", status=response.status)
    if response.status != 200:
        return Missing(response.status)
    return Page(file, response.head, response.has_noindex_header)
