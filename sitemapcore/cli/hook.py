"""The pre-commit hook. It runs `sitemapcore check` on all files that are not templates."""

import sys
from pathlib import Path

from sitemapcore.cli import main
from sitemapcore.cli.arguments import parse
from sitemapcore.patterns import pattern
from sitemapcore.wording.catalogue import catalogue, inert

_BYTES_READ = 65_536
# Front matter, or a statement of Liquid, Jinja and their kin, of Hugo, Handlebars, PHP, ERB or
# Thymeleaf. A placeholder alone is no proof, since a built sitemap may have one left by mistake.
_TEMPLATE = pattern(
    r"\A\ufeff?(?:---|\+\+\+)[ \t]*+\r?\n"
    r"|\{%[-+~]?\s*+[a-z]{2,20}+\b[^{}]{0,500}?%\}"
    r"|\{\{[-~]?\s*+(?:(?:range|with|if|define|printf|partial|template)\s|[#$]\w)"
    r"|<\?(?:php|=)|<%[-=\s]|\sth:each="
)
_TEMPLATE_FOLDERS = {"layouts", "_layouts", "_includes", "templates", "views"}


def is_template(path: Path) -> bool:
    """Whether the file is a template from which a sitemap is built, and no sitemap itself."""
    try:
        with path.open("rb") as file:
            text = file.read(_BYTES_READ).decode(errors="replace")
    except OSError:
        # The check says why it cannot be read.
        return False
    if "{{" in text and not _TEMPLATE_FOLDERS.isdisjoint(path.parts):
        return True
    return bool(_TEMPLATE.search(text))


def check_staged(argv: list[str]) -> int:
    arguments = parse(["check", *argv])
    templates = [name for name in arguments.paths if is_template(Path(name))]
    if templates:
        heading = catalogue(arguments.lang).say("brief.templates")
        # As bytes, since the output is UTF-8 whatever the locale.
        sys.stderr.buffer.write(f"{heading} {inert(', '.join(templates))}\n".encode())
        sys.stderr.flush()
    if templates == arguments.paths:
        return 0
    return main(["check", *(argument for argument in argv if argument not in templates)])


if __name__ == "__main__":
    sys.exit(check_staged(sys.argv[1:]))
