"""Tells whether a program writes the pages that a folder has no file for."""

from sitemapcore.hosts import WORKER_FILES
from sitemapcore.patterns import pattern
from sitemapcore.site.generators import generator_of
from sitemapcore.site.site import INDEX_PAGES, Site

# Any other script, such as `contact.php`, answers only its own address.
_ENTRY_POINT = pattern(r"(?i)(?:index|default|app)\.(?:php|aspx?|jsp|cgi)")
# This file limits Cloudflare's programs to some addresses, often only those of an API.
_WORKER_ROUTES = "_routes.json"
# Where frameworks put the ready pages, and the program that writes the others on demand.
_PROGRAM_BESIDE = {
    "client/": "server/",
    ".output/public/": ".output/server/",
    ".vercel/output/static/": ".vercel/output/functions/",
}
# Surge answers every address that has no file with this page.
_FALLBACK_PAGE = "200.html"
# Files of settings that we do not evaluate, each with what hands addresses to a program or an app.
SERVER_SETTINGS = {
    # A rewrite without the flag for a redirect or a refusal.
    ".htaccess": pattern(
        r"(?im)^[ \t]*+(?:RewriteRule\b(?!.*[\[,][ \t]*+(?:R|redirect|F|G)\b)|FallbackResource\b)"
    ),
    "web.config": pattern(r"""(?i)type=["']Rewrite|<handlers\b|<aspNetCore\b"""),
    "firebase.json": pattern(r'"(?:rewrites|frameworksBackend)"'),
    "staticwebapp.config.json": pattern(r'"(?:navigationFallback|rewrite)"'),
}


def is_built_with_program(site: Site) -> bool:
    """Whether the build holds a program that is asked for each page without a file."""
    build, root = site.build, site.root
    has_worker = any(root + name in build for name in WORKER_FILES)
    if has_worker and any(host.name == "cloudflare" for host in site.hosts):
        return True
    return any(
        f"/{root}".endswith(f"/{pages}") and build.files_in(root.removesuffix(pages) + program)
        for pages, program in _PROGRAM_BESIDE.items()
    )


def has_sign_of_program(site: Site) -> bool:
    """Whether anything suggests that a program, on a server or in the browser, makes the pages.

    Static sites have such signs too, so they count only where most pages have no file.
    """
    build, root = site.build, site.root
    hosts = {host.name for host in site.hosts}
    home = next((head for name in INDEX_PAGES if (head := build.heads.get(root + name))), None)
    if home is None:
        # These are sources or an app's static files, unless a generator has left its pages here.
        generator = generator_of(site)
        return generator is None or generator.has_server
    # GitHub Pages serves files and nothing else, so an app's other addresses answer 404 there.
    if hosts == {"github"}:
        return False
    if home.is_shell or root + _WORKER_ROUTES in build:
        return True
    return (not hosts or "plain" in hosts) and _has_server_files(site)


def _has_server_files(site: Site) -> bool:
    """Whether a server's settings, a script or a fallback page answers other addresses."""
    build, root = site.build, site.root
    if any(sign.search(build.texts.get(root + name, "")) for name, sign in SERVER_SETTINGS.items()):
        return True
    has_entry_point = any(_ENTRY_POINT.fullmatch(name, len(root)) for name in build.files_in(root))
    return has_entry_point or root + _FALLBACK_PAGE in build
