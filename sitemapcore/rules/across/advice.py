"""Which setting of the site's generator a finding should name."""

from sitemapcore.findings import Rule
from sitemapcore.hosting.evidence import is_public
from sitemapcore.hosting.generators import Aspect
from sitemapcore.rules.across.registry import Setting
from sitemapcore.syntax.urls import origin_of

# The aspect of a generator's output that a cause is about, by the cause's key or its rule's id.
_ASPECTS: dict[str, Aspect | None] = {
    "loc-non-public-host": "origin",
    "loc-not-absolute": "origin",
    "scope-origin": "origin",
    "page-address-wrong": "path",
    "page-address-wrong.extra": "extra",
    "page-address-wrong.ending": "ending",
    "page-redirects.form": "ending",
    "page-canonical-elsewhere.redirect": "ending",
    "page-noindex": "filter",
    "loc-error-page": "filter",
    "page-noindex.all": "noindex",
    "page-noindex.all-header": None,
}


def advice(setting: Setting, rule: Rule, is_common: bool) -> dict[str, str]:
    """`is_common` says that most entries have the fault. Otherwise only a filter can mend it."""
    generator, aspect = setting.generator, _ASPECTS.get(rule.message, _ASPECTS.get(rule.id))
    if not (generator and aspect and setting.publication and (is_common or aspect == "filter")):
        return {}
    location = setting.publication.location
    is_local = bool(setting.usual_origin) and not is_public(setting.usual_origin)
    if aspect == "path" and setting.usual_origin != origin_of(location.site.base):
        aspect = "origin"
    name, value = generator.setting(aspect, location.site.base)
    is_known = location.is_sure and is_public(origin_of(location.site.base))
    params = {
        "generator": generator.name,
        "setting": name,
        "config": generator.config,
        "wanted": value * is_known,
        "command": generator.command * is_local,
    }
    return {key: text for key, text in params.items() if text} if name else {}
