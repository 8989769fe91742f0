"""Which element belongs in which. Only broken markup is read with this knowledge.

A role is an element's conventional name, such as `image:loc`, whatever prefix a file gives it.
"""

from functools import lru_cache

from sitemapcore.reading.elements import INDEX, SITEMAP, Scope, State
from sitemapcore.reading.namespaces import CORE, vocabulary

ROOT = "root"
ENTRY = "entry"
# The one element that is always empty.
LINK = "xhtml:link"
# Of any element that the table lacks.
NO_ROLE = ""

_CHILDREN = {
    ROOT: ENTRY,
    ENTRY: f"loc lastmod changefreq priority image:image video:video news:news {LINK}",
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
}
HOLDERS = {child: holder for holder, children in _CHILDREN.items() for child in children.split()}

_LONGEST_NAME = 100


def role_of(name: str, scope: Scope, state: State) -> str:
    prefix, _, local = name.rpartition(":")
    own = vocabulary(prefix, scope.get(prefix), state.root_uri)
    if own == CORE and state.format.names_entry(local):
        return ENTRY
    role = local if own == CORE else f"{own}:{local}"
    return role if role in HOLDERS and role != ENTRY and is_sitemap(state) else NO_ROLE


@lru_cache(maxsize=256)
def misspelt_role(name: str) -> str:
    return next((role for role in HOLDERS if role != ENTRY and alike(role, name)), NO_ROLE)


def is_sitemap(state: State) -> bool:
    return state.format in (SITEMAP, INDEX)


def holds_elements(role: str) -> bool:
    return role in _CHILDREN


def holds_text(role: str) -> bool:
    return role in HOLDERS and role not in _CHILDREN and role != LINK


def holds_address(role: str) -> bool:
    return role.endswith("loc")


def alike(one: str, other: str) -> bool:
    """Whether two names differ at most in case and by one slip of the keyboard."""
    if abs(len(one) - len(other)) > 1 or not 3 <= max(len(one), len(other)) <= _LONGEST_NAME:
        return False
    return not _shortened(one.lower()).isdisjoint(_shortened(other.lower()))


def _shortened(name: str) -> set[str]:
    return {name[:at] + name[at + 1 :] for at in range(len(name) + 1)}
