"""A small Django site that acts as its own proxy, so that it can answer for example.com.

It prints its port, and serves until it is stopped.
"""

from urllib.parse import urlsplit
from wsgiref.simple_server import make_server

from django.conf import settings
from django.contrib.sitemaps import Sitemap, views
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path

HTML = "<!doctype html><title>Page</title>"
ROBOTS = "User-agent: *\nAllow: /\nSitemap: http://example.com/sitemap.xml\n"


class Pages(Sitemap):
    def items(self):
        return ["/", "/tea", "/draft/", "/gone/"]

    def location(self, item):
        return item


SITEMAPS = {"sitemaps": {"pages": Pages}}
urlpatterns = [
    path("", lambda request: HttpResponse(HTML)),
    path("tea/", lambda request: HttpResponse(HTML)),
    path("draft/", lambda request: HttpResponse(HTML, headers={"X-Robots-Tag": "noindex"})),
    path("robots.txt", lambda request: HttpResponse(ROBOTS, "text/plain")),
    path("sitemap.xml", views.index, SITEMAPS),
    path("sitemap-<section>.xml", views.sitemap, SITEMAPS, "django.contrib.sitemaps.views.sitemap"),
]

if __name__ == "__main__":
    settings.configure(
        ALLOWED_HOSTS=["example.com"],
        INSTALLED_APPS=["django.contrib.sitemaps"],
        MIDDLEWARE=["django.middleware.common.CommonMiddleware"],
        ROOT_URLCONF=__name__,
        SECRET_KEY="none",
        TEMPLATES=[
            {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}
        ],
    )
    application = get_wsgi_application()

    def as_proxy(environ, respond):
        return application(environ | {"PATH_INFO": urlsplit(environ["PATH_INFO"]).path}, respond)

    with make_server("127.0.0.1", 0, as_proxy) as server:
        print(server.server_port, flush=True)
        server.serve_forever()
