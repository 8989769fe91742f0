"""What an HTML page tells a crawler about itself. Nothing in it is run or fetched."""

from html.parser import HTMLParser

from sitemapcore.patterns import pattern
from sitemapcore.syntax.head import Head

# Every tag that can matter matches this, so parsing can stop after the last match.
_TELLING = pattern(
    r"(?i)<(?:meta|link|base)\s(?:[^<]*?(?:robots|googlebot|refresh|canonical)|(?<=se\s))"
)
_TAG_END = pattern(r""">[^<>"']*+<|\Z""")
_DOCUMENT = pattern(r"(?i)<(?:!doctype html|html|head|title)\b")
_NOINDEX = pattern(r"(?i)(?:^|[,;])\s*none\b|\bnoindex\b")
_REFRESH = pattern(r"""(?i)\s*[\d.]+(?:\s*[;,]|\s)\s*(?:url\s*=\s*)?["']?([^"']*)""")


class _Reader(HTMLParser):
    """Collects a page's canonical links, base, refresh target and noindex."""

    # To a crawler that runs scripts, what these hold is text too.
    CDATA_CONTENT_ELEMENTS = ("script", "style", "title", "textarea", "template", "noscript")  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__()
        self.noindex = self._in_body = False
        self.refresh = self.base = ""
        self.canonicals: set[str] = set()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: (value or "").strip() for name, value in reversed(attrs)}
        content, href = attributes.get("content", ""), attributes.get("href", "")
        if tag == "body":
            self._in_body = True
        elif tag == "base":
            self.base = self.base or href
        elif tag == "link" and "canonical" in attributes.get("rel", "").lower().split():
            self.canonicals.update([href] * (not self._in_body))
        elif tag == "meta" and attributes.get("name", "").lower() in ("robots", "googlebot"):
            self.noindex |= bool(_NOINDEX.search(content))
        elif tag == "meta" and attributes.get("http-equiv", "").lower() == "refresh":
            target = _REFRESH.match(content)
            self.refresh = self.refresh or (target[1].strip() if target else "")


def read_head(content: bytes) -> Head | None:
    """None unless the content is a whole page. Canonical links that disagree count as none."""
    text = content.decode(errors="replace")
    if not (_DOCUMENT.search(text) or _TELLING.search(text)):
        return None
    last = max((found.end() for found in _TELLING.finditer(text)), default=0)
    reader, end = _Reader(), _TAG_END.search(text, last)
    try:
        reader.feed(text[: end.end()] if last and end else "")
    except AssertionError:
        # Older parsers raise this at a broken `<![`. What stands before it has been read.
        reader.reset()
    canonical = reader.canonicals.pop() if len(reader.canonicals) == 1 else ""
    return Head(reader.noindex, reader.refresh, canonical, reader.base)
