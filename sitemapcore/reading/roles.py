"""Which element belongs in which. Only broken markup is read with this knowledge.

A role is an element's conventional name, such as `image:loc`, whatever prefix a file gives it.
The elements of feeds have the kind of feed for a prefix.
"""

from functools import lru_cache

from sitemapcore.reading.elements import INDEX, SITEMAP, ReaderState, Scope
from sitemapcore.reading.namespaces import CORE, vocabulary

ROOT = "root"
ENTRY = "entry"
# The role of any element that the tables lack.
NO_ROLE = ""


def _names(written: str) -> frozenset[str]:
    return frozenset(written.split())


_CHILDREN = {
    ROOT: ENTRY,
    ENTRY: "loc lastmod changefreq priority image:image video:video news:news xhtml:link",
    "image:image": "image:loc image:caption image:geo_location image:title image:license",
    "video:video": """video:thumbnail_loc video:title video:description video:content_loc
        video:player_loc video:duration video:expiration_date video:rating video:view_count
        video:content_segment_loc video:publication_date video:tag video:category video:price
        video:family_friendly video:restriction video:gallery_loc video:requires_subscription
        video:uploader video:tvshow video:platform video:live video:id""",
    "video:tvshow": """video:show_title video:video_type video:episode_title video:season_number
        video:episode_number video:premier_date""",
    "news:news": """news:publication news:access news:genres news:publication_date news:title
        news:keywords news:stock_tickers""",
    "news:publication": "news:name news:language",
    "atom:author": "atom:name atom:email atom:uri",
}
# These may also describe the feed itself, and stand in elements such as RSS's `<image>`.
_FEED_FIELDS = _names("""rss:title rss:link rss:description rss:author rss:category rss:comments
    rss:guid rss:pubDate rss:enclosure rss:language rss:copyright rss:lastBuildDate rss:generator
    rss:ttl atom:title atom:link atom:id atom:updated atom:published atom:summary atom:subtitle
    atom:rights atom:generator atom:author""")
HOLDERS = {child: holder for holder, children in _CHILDREN.items() for child in children.split()}
HOLDERS |= dict.fromkeys(_FEED_FIELDS, ENTRY)

_ALWAYS_EMPTY = ("xhtml:link", "atom:link", "rss:enclosure")
_REPEATABLE = _names("""entry image:image video:video xhtml:link video:content_segment_loc video:tag
    video:price video:id rss:category rss:enclosure atom:link atom:author""")

_LONGEST_NAME = 100


def role_of(name: str, scope: Scope, state: ReaderState) -> str:
    prefix, _, local = name.rpartition(":")
    family = vocabulary(prefix, scope.get(prefix), state.root_uri)
    if family == CORE and state.format.names_entry(local):
        return ENTRY
    if is_sitemap(state):
        role = local if family == CORE else f"{family}:{local}"
    else:
        role = f"{state.format.kind}:{local}" if family == CORE else NO_ROLE
    return role if role in HOLDERS and role != ENTRY else NO_ROLE


@lru_cache(maxsize=256)
def misspelt_role(name: str) -> str:
    """The role in a sitemap whose name this nearly is."""
    roles = (role for role in HOLDERS if role != ENTRY and not role.startswith(("rss:", "atom:")))
    return next((role for role in roles if alike(role, name)), NO_ROLE)


def is_sitemap(state: ReaderState) -> bool:
    return state.format in (SITEMAP, INDEX)


def holds_elements(role: str) -> bool:
    return role in _CHILDREN


def holds_text(role: str) -> bool:
    return role in HOLDERS and role not in _CHILDREN and not is_empty(role)


def holds_address(role: str) -> bool:
    return role.endswith("loc") or role == "rss:link"


def is_empty(role: str) -> bool:
    return role in _ALWAYS_EMPTY


def stands_once(role: str) -> bool:
    return role in HOLDERS and role not in _REPEATABLE


def may_hold(holder: str, role: str) -> bool:
    """Whether the role may stand directly in the holder. An unknown one may stand in most."""
    if role == ROOT:
        return holder == ROOT
    if not role:
        return not holder or holds_elements(holder)
    in_feed = role.startswith(("rss:", "atom:"))
    return (
        HOLDERS[role] == holder
        or (in_feed and holder == NO_ROLE)
        or (role in _FEED_FIELDS and holder == ROOT)
    )


def belongs_in(holder: str, role: str) -> bool:
    """Whether an element of this role stands somewhere inside one of the holder's."""
    return role in HOLDERS and (HOLDERS[role] == holder or belongs_in(holder, HOLDERS[role]))


def alike(one: str, other: str) -> bool:
    """Whether two names differ at most in case and by one slip of the keyboard."""
    if abs(len(one) - len(other)) > 1 or not 3 <= max(len(one), len(other)) <= _LONGEST_NAME:
        return False
    return not _shortened(one.lower()).isdisjoint(_shortened(other.lower()))


def _shortened(name: str) -> set[str]:
    return {name[:at] + name[at + 1 :] for at in range(len(name) + 1)}
