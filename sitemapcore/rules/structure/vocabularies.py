"""The elements of the protocol and of its extensions."""

from sitemapcore.findings import ERROR, INFO, rule
from sitemapcore.rules.structure import attributes, feeds, links
from sitemapcore.rules.structure.schema import (
    FaultsAndMarks,
    Ids,
    Mark,
    Node,
    OneOf,
    Part,
    Topic,
    Vocabulary,
)
from sitemapcore.rules.values import addresses, date_fields, hints, video
from sitemapcore.rules.values.field import FREE_TEXT
from sitemapcore.rules.values.languages import NEWS_LANGUAGE

LOC_MISSING = rule("loc-missing", ERROR)
REPEATED = rule("element-repeated", ERROR)
ORDER = rule("element-order", INFO, told="once")
VIDEO_REPEATED = rule("video-repeated", ERROR)
VIDEOS_JOINED = VIDEO_REPEATED.variant("joined")
IMAGE_LOC = rule("image-loc", ERROR)


def _core(entry: Part) -> Vocabulary:
    return Vocabulary(entry, Ids(missing=LOC_MISSING, repeated=REPEATED, order=ORDER))


def _retired(name: str, most: int | None = 1) -> Part:
    return Part(name, retired=True, most=most)


def _count_article(news: Node) -> FaultsAndMarks:
    yield Mark(Topic.ARTICLE, "", news.element.tag)


LASTMOD = Part("lastmod", date_fields.LASTMOD)
# When a page last changed, in any format.
DATES = (LASTMOD, feeds.UPDATED, feeds.MODIFIED, feeds.PUBLISHED)
UPLOADER_PAGE = Part("info", addresses.RESOURCE_ATTRIBUTE)
# The one part of a text sitemap.
LINE = Part("loc", addresses.PAGE_LINE, is_address=True)

URL = _core(
    Part(
        "url",
        parts=(
            Part("loc", addresses.PAGE, required=True, is_address=True),
            LASTMOD,
            Part("changefreq", hints.CHANGEFREQ),
            Part("priority", hints.PRIORITY),
        ),
    )
)

SITEMAP = _core(
    Part(
        "sitemap",
        parts=(Part("loc", addresses.CHILD_SITEMAP, required=True, is_address=True), LASTMOD),
    )
)

IMAGE = Vocabulary(
    Part(
        "image",
        parts=(
            Part("loc", addresses.RESOURCE, required=True),
            *map(_retired, ("caption", "geo_location", "title", "license")),
        ),
        most=1_000,
        too_many=rule("image-too-many", ERROR),
    ),
    Ids(
        missing=IMAGE_LOC,
        repeated=IMAGE_LOC.variant("repeated"),
        order=rule("image-order", INFO),
        retired=rule("image-deprecated", INFO),
    ),
)

VIDEO = Vocabulary(
    Part(
        "video",
        parts=(
            Part("thumbnail_loc", video.THUMBNAIL, required=True),
            Part("title", video.TITLE, required=True),
            Part("description", video.DESCRIPTION, required=True),
            Part("content_loc", video.CONTENT, may_be_empty=True),
            Part(
                "player_loc",
                addresses.RESOURCE,
                may_be_empty=True,
                checks=(attributes.retired_attributes,),
            ),
            Part("duration", video.DURATION),
            Part("expiration_date", date_fields.VIDEO_EXPIRY),
            Part("rating", video.RATING),
            _retired("content_segment_loc", most=None),
            Part("view_count", video.VIEW_COUNT),
            Part("publication_date", date_fields.VIDEO_DATE),
            Part(
                "tag",
                FREE_TEXT,
                may_be_empty=True,
                most=32,
                too_many=rule("video-too-many-tags", ERROR),
            ),
            _retired("category"),
            Part("family_friendly", video.YES_OR_NO),
            Part(
                "restriction",
                video.COUNTRIES,
                may_be_empty=True,
                checks=(attributes.relationship,),
            ),
            _retired("gallery_loc"),
            _retired("price", most=None),
            Part("requires_subscription", video.YES_OR_NO),
            Part(
                "uploader",
                video.UPLOADER,
                may_be_empty=True,
                attributes=lambda uploader: {"info": UPLOADER_PAGE},
            ),
            _retired("tvshow"),
            Part("platform", video.PLATFORMS, may_be_empty=True, checks=(attributes.relationship,)),
            Part("live", video.YES_OR_NO),
            _retired("id", most=None),
        ),
        most=None,
        one_of=OneOf(attributes.NOTHING_TO_PLAY, ("content_loc", "player_loc")),
    ),
    Ids(
        missing=attributes.REQUIRED,
        repeated=VIDEO_REPEATED,
        order=rule("video-order", INFO),
        retired=attributes.RETIRED,
    ),
)

NEWS = Vocabulary(
    Part(
        "news",
        parts=(
            Part(
                "publication",
                parts=(
                    Part("name", FREE_TEXT, required=True),
                    Part("language", NEWS_LANGUAGE, required=True),
                ),
                required=True,
            ),
            _retired("access"),
            _retired("genres"),
            Part("publication_date", date_fields.NEWS_DATE, required=True),
            Part("title", FREE_TEXT, required=True),
            _retired("keywords"),
            _retired("stock_tickers"),
        ),
        checks=(_count_article,),
    ),
    Ids(
        missing=rule("news-required", ERROR),
        repeated=rule("news-repeated", ERROR),
        order=rule("news-order", INFO),
        retired=rule("news-legacy", INFO),
    ),
)

XHTML = _core(Part("link", most=None, attributes=links.link_address, checks=(links.check_link,)))

# The keys are the names of the vocabularies in `reading/namespaces.py`.
EXTENSIONS = {"image": IMAGE, "video": VIDEO, "news": NEWS, "xhtml": XHTML}
ENTRIES = {"url": URL, "sitemap": SITEMAP}
# The addresses in an entry other than its own.
MENTIONED_ADDRESSES = (
    IMAGE.parts["loc"],
    *(VIDEO.parts[name] for name in ("thumbnail_loc", "content_loc", "player_loc")),
    links.ALTERNATE,
)
