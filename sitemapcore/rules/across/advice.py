"""Which setting of the site's generator a finding should name."""

from sitemapcore.findings import Rule
from sitemapcore.hosting.evidence import is_public
from sitemapcore.hosting.generators import Aspect
from sitemapcore.rules.across.registry import Setting

# The aspect of a generator's output that a cause is about, by the cause's key or its rule's id.
_ASPECTS: dict[str, Aspect] = {
    "loc-non-public-host": "origin",
    "loc-not-absolute": "origin",
    "scope-origin": "origin",
    "page-address-wrong": "path",
    "page-address-wrong.ending": "ending",
    "page-noindex.all": "noindex",
}


def advice(setting: Setting, rule: Rule) -> dict[str, str]:
    """The generator's setting behind a fault that most of a file's entries have."""
    generator, aspect = setting.generator, _ASPECTS.get(rule.message) or _ASPECTS.get(rule.id)
    if not (generator and aspect and generator.setting(aspect)):
        return {}
    is_local = bool(setting.usual_origin) and not is_public(setting.usual_origin)
    aspect = "origin" if is_local and aspect == "path" else aspect
    params = {
        "generator": generator.name,
        "setting": generator.setting(aspect),
        "config": generator.config,
    }
    return params | {"command": generator.command} if is_local and generator.command else params
