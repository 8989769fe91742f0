"""What a verdict leaves out: as whole sentences for each file, or briefly for them all."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from sitemapcore.engine.document import Document
from sitemapcore.engine.fileset import FileSet
from sitemapcore.hosts import SERVER_RULES, kind_of_rules
from sitemapcore.inputs.kinds import is_named_like_recording
from sitemapcore.reading.elements import INDEX, UNKNOWN
from sitemapcore.rules.sitemap.origins import origins
from sitemapcore.wording.catalogue import Catalogue, inert

if TYPE_CHECKING:
    from sitemapcore.report.client.public_names import PublicNames
    from sitemapcore.site.build import Build
    from sitemapcore.site.site import Site

_TOPICS: tuple[str, ...] = (
    "rest",
    "children",
    "scope",
    "robots",
    "robots-at-top",
    "robots-unmatched",
    "rules",
    "server-rules",
    "recording",
    "network",
    "server",
    "host",
    "unrecorded",
)
# The topics of a site whose pages were read from a folder.
_OF_FOLDER = ("server", "host")
_MOST_FOLDERS = 3


class Gap(NamedTuple):
    """Something that was not checked. The catalogue has a sentence and a phrase for its topic."""

    topic: str
    params: Mapping[str, str | int] = {}


def unopened_children(files: FileSet, document: Document) -> int:
    """How many sitemaps an index lists that are not open. Any other file has none."""
    if document.format is not INDEX:
        return 0
    if document not in files.listings.children:
        return document.entries
    children = files.settings[document].children.values()
    return sum(not child.is_open for child in children)


def _gaps(files: FileSet, document: Document) -> Iterator[Gap]:
    """What was not checked about one file."""
    if document.role != "sitemap":
        return
    if document.stopped and document.length:
        yield Gap("rest")
    if document.format is UNKNOWN:
        return
    setting = files.settings[document]
    if count := unopened_children(files, document):
        yield Gap("children", {"count": count})
    publication = setting.publication
    is_scope_known = setting.url or (publication and (publication.is_named or publication.is_copy))
    if not is_scope_known:
        yield Gap("scope")
    if setting.robots is None:
        yield Gap("robots-at-top" if setting.unread_robots else "robots")
    elif setting.robots_origin and not any(
        setting.robots_origin in counts for counts in document.view.by_block(origins)
    ):
        yield Gap("robots-unmatched", {"origin": setting.robots_origin})
    if not (publication and publication.is_copy):
        yield from _of_host(setting.site)


def _of_host(site: "Site | None") -> Iterator[Gap]:
    """What was not checked about the server's answers."""
    if site and site.build.responses:
        yield Gap("unrecorded")
    elif site and site.build.heads and (not site.has_server or len(site.pages()) > 1):
        params = {
            "folder": site.root or "./",
            "base": site.base,
            "rules": ", ".join(map(kind_of_rules, site.rule_files)),
        }
        yield Gap("host" if site.rule_files else "server", params)
    else:
        yield Gap("network")
    if site:
        yield from site.build.cached(_of_unread_files, site)


def _of_unread_files(build: "Build", site: "Site") -> list[Gap]:
    """The rules and recordings that were found among the site's files, but not read."""
    of_server = next(filter(SERVER_RULES.search, build.heads), None)
    gaps = [Gap("server-rules", {"file": of_server})] if of_server else []
    recording = next(filter(is_named_like_recording, build.heads), None)
    if recording and not build.responses:
        gaps.append(Gap("recording", {"file": recording}))
    # A line that one of the possible hosts reads may well be meant for that one.
    readers = Counter(file for host in site.hosts for file in host.files)
    times = Counter(rule for host in site.hosts for rule in set(host.provider.unread))
    if unread := sorted(rule for rule in times if times[rule] == readers[rule.file]):
        file, line, _ = unread[0]
        gaps.append(Gap("rules", {"count": len(unread), "file": file, "line": line}))
    return gaps


def not_checked(files: FileSet, document: Document, words: Catalogue) -> list[str]:
    """For each gap of a file, a text that says what was not checked and how to check it."""
    gaps = ((f"unchecked.{topic}", params) for topic, params in _gaps(files, document))
    return [words.say_all((key, *words.parts("fix", key)), params) for key, params in gaps]


def not_checked_once(files: FileSet, words: Catalogue, public: "PublicNames") -> list[str]:
    """The gaps of all files, each told once. One that only a single file has names that file."""
    names: dict[str, list[str]] = {}
    for document in files.documents.values():
        for topic, params in _gaps(files, document):
            sentence = words.say(f"unchecked.{topic}", public.among(params))
            names.setdefault(sentence, []).append(public.of(document.name))
    is_site = len(files.documents) > 1
    return [
        f"{inert(about[0])}: {sentence}" if is_site and len(about) == 1 else sentence
        for sentence, about in names.items()
    ]


def not_checked_briefly(files: FileSet, words: Catalogue) -> list[str]:
    """Where the pages were read from, and one sentence for all that was left out, if any."""
    gaps = [gap for document in files.documents.values() for gap in _gaps(files, document)]
    read = (words.say("brief.read", params) for topic, params in gaps if topic in _OF_FOLDER)
    sentences = list(dict.fromkeys(read))[:_MOST_FOLDERS]
    # Each topic is told with the parameters of its first gap.
    first = dict(reversed(gaps))
    if sentences:
        # Those sentences name the address that was assumed, so this one does not ask for it.
        first.pop("scope", None)
    if phrases := [words.say(f"brief.{t}", first[t]) for t in _TOPICS if t in first]:
        sentences.append(f"{words.say('brief.heading')} {'; '.join(phrases)}.")
    return sentences
