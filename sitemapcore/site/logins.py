"""Tells whether redirects lead to a login page, from their addresses alone."""

from urllib.parse import unquote

from sitemapcore.patterns import pattern
from sitemapcore.site.answers import Trail
from sitemapcore.values.iso_codes import is_locale
from sitemapcore.values.urls import after_origin

_ENGLISH = r"(?:wp-)?(?:log|sign)[-_]?(?:in|on)"
# Turkish `giris` by itself is left out, since it also means "introduction".
_OTHER = (
    r"anmelden|einloggen|connexion|iniciar-sesion|inloggen|accedi|entrar|log-?ind|logga?-?inn?"
    r"|giris-?yap|uye-?girisi?|oturum-?ac"
)
_ENDING = r"(?:\.\w++|/)?"
_LOGIN_NAME = pattern(rf"(?i)(?<=[^/])/(?:{_ENGLISH}|{_OTHER}){_ENDING}$")
# In such a place the page is the site's own form, and no article about logging in.
_LOGIN_FORM = pattern(
    rf"(?i)(?:/(?:accounts?|admin|auth|customer|members?|my-account|users?))*+/{_ENGLISH}{_ENDING}"
)
# A parameter with such a name holds the way back even where that lacks its first slash.
_WAY_BACK = pattern(r"(?i)(?:destination|next|return\w*+|redirect\w*+|continue)=([^/&][^&]*+)")


def is_named_like_login(address: str) -> bool:
    return bool(_LOGIN_NAME.search(address.partition("?")[0]))


def leads_to_login(address: str, trail: Trail) -> bool:
    """Whether one of the redirects from an address sends the visitor to log in."""
    sources = [address, *(step.target for step in trail.redirects)]
    return any(
        _has_way_back(step.target, {address, source})
        or (_is_login(step.target, step.is_temporary) and not is_named_like_login(address))
        for source, step in zip(sources, trail.redirects, strict=False)
    )


def _is_login(target: str, is_temporary: bool) -> bool:
    """A temporary redirect to such a name guards a page, while a permanent one may be a move."""
    if is_temporary:
        return is_named_like_login(target)
    return bool(_LOGIN_FORM.fullmatch(_without_language(_bare_path(target))))


def _has_way_back(target: str, sources: set[str]) -> bool:
    """Whether the target says where to send the visitor back to, as in `/login?next=/shop/`."""
    if "?" not in target:
        return False
    # The address may lie within another one in the query, and is then encoded twice.
    query = unquote(unquote(target.partition("?")[2]))
    values = [*query.replace("&", "=").split("="), *(f"/{v}" for v in _WAY_BACK.findall(query))]
    named = set(map(_bare_path, values)).intersection(map(_bare_path, sources))
    # A page that only gains a query or a language is still the same page.
    own = _without_language(_bare_path(target))
    return any(_without_language(path) != own for path in named)


def _bare_path(text: str) -> str:
    """The path of an address in small letters, without escapes, query or last slash."""
    path = unquote(after_origin(text) if "://" in text.partition("?")[0] else text)
    path = path.partition("?")[0].lower()
    return path if path == "/" else path.removesuffix("/")


def _without_language(path: str) -> str:
    first, _, rest = path[1:].partition("/")
    return f"/{rest}" if is_locale(first) else path
