"""What a recorded response means to a crawler."""

from itertools import starmap

from sitemapcore.site.answers import Answer, Missing, Redirect, Served, Unknown
from sitemapcore.site.build import Build, Response
from sitemapcore.site.headers import Header, with_headers
from sitemapcore.values.urls import robots_address


def recorded_answer(response: Response, file: str) -> Answer:
    """What a response means. `file` is the name under which its page is reported."""
    if response.target:
        return Redirect(response.target, response.status)
    if response.is_rushed:
        return Unknown("cut" if response.is_cut else "busy", status=response.status or None)
    if not response.is_success:
        return Missing(response.status)
    page = Served(file, response.head, status=response.status)
    page = with_headers(page, starmap(Header, response.headers))
    return Missing(page.status) if response.body == "empty" and not page.refresh_header else page


def failing_robots_status(build: Build, address: str) -> int | None:
    """The recorded status of the address's robots.txt, if it makes Google stop crawling.

    Google takes 429 for a server error here. Any other 4xx means that everything is allowed.
    """
    response = build.final_response(robots_address(address))
    is_failing = response and (response.status >= 500 or response.status == 429)
    return response.status if response and is_failing else None
