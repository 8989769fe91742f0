"""Which setting of the site's generator a finding should name."""

from sitemapcore.findings import Rule
from sitemapcore.patterns import pattern
from sitemapcore.rules.registry import Setting
from sitemapcore.site.generators import Aspect
from sitemapcore.site.publication import Publication
from sitemapcore.values.host_kinds import is_public
from sitemapcore.values.urls import origin_of, same_site

# The key is the ending that an address is listed with, and the one that the host redirects it to.
_BY_ENDINGS: dict[tuple[str, str] | None, Aspect] = {
    ("", "/"): "add-slash",
    ("/", ""): "drop-slash",
    (".html", ""): "drop-html",
}
_LANGUAGE_FOLDER = pattern(r"/[a-z]{2}(?:[-_][A-Za-z]{2,4})?/")


def advice(setting: Setting, rule: Rule, is_common: bool) -> dict[str, str]:
    """The parameters with which a finding names the generator's setting, or none.

    `is_common` says that most entries have the fault. If only a few do, the one setting that can
    help is a filter.
    """
    generator, publication = setting.generator, setting.publication
    if not (generator and publication):
        return {}
    aspect = _aspect(rule, publication, setting.usual_origin)
    if not aspect or not (is_common or aspect == "filter"):
        return {}
    base = publication.location.site.base
    is_real = is_public(origin_of(base)) and not same_site(origin_of(base), generator.first_origin)
    is_base_known = publication.location.is_sure and (is_real or _is_stated(publication))
    name, value = generator.setting(aspect, base if is_base_known else "")
    if not name:
        return {}
    params = {"generator": generator.name, "setting": name, "config": generator.config}
    params |= {"advice": "generator-value", "wanted": value} if value else {"advice": "generator"}
    if generator.command and setting.usual_origin and not is_public(setting.usual_origin):
        params |= {"advice": f"{params['advice']} preview", "command": generator.command}
    if aspect == "empty":
        params["evidence"] = "no-address"
    return params


def _is_stated(publication: Publication) -> bool:
    """Whether the site's public address comes from the user: from the option, or a CNAME file."""
    location = publication.location
    return location.origin_source in ("url", "cname") and is_public(origin_of(location.site.base))


def _aspect(rule: Rule, publication: Publication, listed_origin: str) -> Aspect | None:
    """The rule's advice, made as exact as the site allows."""
    aspect = rule.advice
    if aspect == "ending":
        return _BY_ENDINGS.get(publication.redirected_ending)
    if aspect == "path" and listed_origin != origin_of(publication.location.site.base):
        return "origin"
    if aspect == "extra" and publication.rewrite:
        _, folder = publication.rewrite.mistake
        return "language" if _LANGUAGE_FOLDER.match(folder) else "extra"
    return aspect
