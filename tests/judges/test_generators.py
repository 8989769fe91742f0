"""Sitemaps from real generators, made as the test runs, must get no error."""

import json
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import django
import pytest
from django.conf import settings
from django.conf.urls.i18n import i18n_patterns
from django.contrib.sitemaps import Sitemap, views
from django.test import RequestFactory
from django.urls import path, reverse

import sitemapcore

WEB = Path(__file__).parents[2] / "web"
SLUGS = ["plain", "with space", "fish&chips", "çiğdem", "smørrebrød", "100%", "it's", "a+b"]


def assert_no_error(text, kind, entries):
    report = sitemapcore.check(text)
    assert [f.message for f in report.findings if f.severity == "error"] == []
    assert (report.kind, report.entries) == (kind, entries)


NODE_PROGRAM = """
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import * as sitemap from "sitemap";
const [stream, items] = JSON.parse(readFileSync(0, "utf8"));
const writer = new sitemap[stream]({ hostname: "https://example.com" });
Readable.from(items).pipe(writer).pipe(process.stdout);
"""


def from_npm(stream, items):
    command = ["node", "--input-type=module", "-e", NODE_PROGRAM]
    given = json.dumps([stream, items]).encode()
    return subprocess.run(command, cwd=WEB, input=given, capture_output=True, check=True).stdout


def test_npm_sitemap_with_every_extension():
    def page(number, slug):
        versions = {code: f"/{code}/{slug.replace('%', '%25')}" for code in ("en", "da", "tr")}
        video = {
            "thumbnail_loc": f"https://example.com/{number}.jpg",
            "title": slug,
            "description": f"<b>{slug}</b> & more",
            "player_loc": f"https://example.com/player?id={number}&size=l",
            "duration": 600,
            "rating": 4.5,
            "publication_date": "2026-01-01T10:00:00.000Z",
            "tag": ["one", "two"],
            "family_friendly": "yes",
            "restriction": "DK TR",
            "restriction:relationship": "deny",
            "platform": "web tv",
            "platform:relationship": "allow",
            "uploader": "Example",
            "uploader:info": "https://example.com/about",
            "live": "no",
        }
        news = {
            "publication": {"name": "The Example", "language": "da"},
            "publication_date": datetime.now(UTC).isoformat(),
            "title": slug,
        }
        return [
            {
                "url": url,
                "lastmod": "2026-03-04T05:06:07+01:00",
                "changefreq": "weekly",
                "priority": number / 10,
                "links": [{"lang": code, "url": other} for code, other in versions.items()],
                "img": [{"url": f"/images/{number}.png", "caption": slug}],
                "video": [video],
                "news": news,
            }
            for url in versions.values()
        ]

    items = [item for number, slug in enumerate(SLUGS) for item in page(number, slug)]
    assert_no_error(from_npm("SitemapStream", items), "sitemap", len(items))


def test_npm_sitemap_index():
    items = [{"url": f"https://example.com/{n}.xml.gz", "lastmod": "2026-03-04"} for n in range(3)]
    assert_no_error(from_npm("SitemapIndexStream", items), "index", 3)


class Pages(Sitemap):
    changefreq = "daily"
    priority = 0.5
    i18n = alternates = x_default = True

    def items(self):
        return SLUGS

    def location(self, slug):
        return reverse("page", args=[slug])

    def lastmod(self, slug):
        return datetime(2026, 3, len(slug), 5, 6, 7, tzinfo=UTC)


# Filled in once Django has its settings.
urlpatterns = []


@pytest.fixture(scope="module")
def request_to_django():
    settings.configure(
        ALLOWED_HOSTS=["example.com"],
        INSTALLED_APPS=["django.contrib.sitemaps"],
        LANGUAGE_CODE="en",
        LANGUAGES=[(code, code) for code in ("en", "da", "tr", "pt-br", "zh-hans")],
        ROOT_URLCONF=__name__,
        TEMPLATES=[
            {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}
        ],
    )
    django.setup()
    urlpatterns[:] = [
        path("sitemap-<section>.xml", views.sitemap, name="django.contrib.sitemaps.views.sitemap"),
        *i18n_patterns(path("<slug>/", views.sitemap, name="page")),
    ]
    return RequestFactory().get("/", secure=True, HTTP_HOST="example.com")


@pytest.mark.parametrize(
    ("view", "kind", "entries"),
    [(views.sitemap, "sitemap", 5 * len(SLUGS)), (views.index, "index", 1)],
)
def test_django(request_to_django, view, kind, entries):
    response = view(request_to_django, {"pages": Pages}).render()
    assert_no_error(response.content, kind, entries)
