"""Creates a sitemap for a folder that was opened in the page and has none."""

from urllib.parse import unquote

from sitemapcore.bridge import protocol
from sitemapcore.bridge.refusing import refused
from sitemapcore.engine.fileset import Options
from sitemapcore.inputs.building import build_from
from sitemapcore.operations.create import create, root_of
from sitemapcore.refusal import Refusal
from sitemapcore.report.creation import about_creation
from sitemapcore.values.urls import Url, completed
from sitemapcore.wording.catalogue import catalogue


def created(question: protocol.CreateQuestion) -> protocol.Created | protocol.Refused:
    """The new files. The address in the question is that of the site or of the new sitemap."""
    build, words = build_from([question["build"]]), catalogue(question["language"])
    assert build, "a folder without pages is refused at once"
    typed = question["address"].strip()
    url = typed if Url(typed).is_web else completed(typed, "") or typed
    name = unquote(url.rpartition("/")[2]) if url.endswith(".xml") else "sitemap.xml"
    root = root_of(build, f"{question['name']}/")
    try:
        result = create(
            build, root, Options(url, robots=question["robots"], host=question["host"]), name
        )
    except Refusal as refusal:
        return refused(refusal, words)
    files = [(root + file, text) for file, text in {name: result.text, **result.parts}.items()]
    return {"files": files, "note": " ".join(about_creation(result, words))}
