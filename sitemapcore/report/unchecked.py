"""What a verdict leaves out: as whole sentences for each file, or in one line for them all."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.reading.elements import INDEX, UNKNOWN
from sitemapcore.rules.across.hosts import origins
from sitemapcore.wording.catalogue import Catalogue, inert


class Gap(NamedTuple):
    """Something that was not checked. The catalogue has a sentence and a phrase for its topic."""

    topic: str
    params: Mapping[str, str | int] = {}


def unopened_children(files: FileSet, document: Document) -> int:
    """How many sitemaps an index lists that are not open. Any other file has none."""
    if document.format is not INDEX:
        return 0
    if document not in files.links.children:
        return document.entries
    children = files.settings[document].children.values()
    return sum(not child.is_open for child in children)


def _gaps(files: FileSet, document: Document) -> Iterator[Gap]:
    if document.role == "robots":
        return
    if document.stopped:
        yield Gap("rest")
    if document.format is UNKNOWN:
        return
    setting = files.settings[document]
    if count := unopened_children(files, document):
        yield Gap("children", {"count": count})
    publication = setting.publication
    if not (setting.url or (publication and (publication.is_named or publication.is_copy))):
        yield Gap("scope")
    if setting.robots is None:
        yield Gap("robots")
    elif setting.robots_origin and not any(
        setting.robots_origin in counts for counts in document.view.by_block(origins)
    ):
        yield Gap("robots-unmatched", {"origin": setting.robots_origin})
    if setting.site and not setting.site.has_server:
        yield Gap("server", {"folder": setting.site.root or "./", "base": setting.site.base})
    elif not (publication and publication.is_copy):
        yield Gap("network")


def not_checked(files: FileSet, document: Document, words: Catalogue) -> list[str]:
    return [words.say(f"unchecked.{topic}", params) for topic, params in _gaps(files, document)]


def not_checked_once(files: FileSet, words: Catalogue) -> list[str]:
    """Each sentence once. One that concerns a single file of several is given its name."""
    names: dict[str, list[str]] = {}
    for document in files.documents.values():
        for sentence in not_checked(files, document, words):
            names.setdefault(sentence, []).append(document.name)
    is_site = len(files.documents) > 1
    return [
        f"{inert(about[0])}: {sentence}" if is_site and len(about) == 1 else sentence
        for sentence, about in names.items()
    ]


def not_checked_line(files: FileSet, words: Catalogue) -> str:
    """Empty if there is nothing to say."""
    gaps = {gap.topic: gap for d in reversed(files.documents.values()) for gap in _gaps(files, d)}
    topics = ("rest", "children", "scope", "robots", "robots-unmatched", "network", "server")
    phrases = [words.say(f"brief.{topic}", gaps[topic].params) for topic in topics if topic in gaps]
    return f"{words.say('brief.heading')} {'; '.join(phrases)}." if phrases else ""
