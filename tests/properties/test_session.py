"""The page's door: edits in UTF-16 units, to a set of files with every option on."""

import json

from hypothesis import given

from sitemapcore.bridge import Session
from tests import documents
from tests.properties.invariants import small_blocks
from tests.properties.test_invariants import chances, seeded
from tests.samples import NAMESPACE
from tests.test_bridge import results as shown

INDEX = (
    f'<sitemapindex xmlns="{NAMESPACE}">'
    + "".join(f"<sitemap><loc>https://example.com/{n}.xml</loc></sitemap>" for n in range(3))
    + "</sitemapindex>"
)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def session_with(texts, url):
    session = Session()
    options = {"url": url, "crossSubmitted": False, "robots": "User-agent: *\nDisallow: /a"}
    session.apply(json.dumps({"type": "options", "host": None, **options}))
    for file, text in enumerate(texts):
        session.open_text(file, f"{file}.xml", text)
    return session


def results(session, file, text):
    assert session.work(60) == 1
    windows = {group["id"]: [0, 1_000] for group in shown(session)["groups"]}
    query = {
        "text": "",
        "state": None,
        "onlyProblems": False,
        "sort": "problems",
        "descending": True,
    }
    answer = shown(
        session,
        file=file,
        windows=windows,
        visible=[[0, units(text)]],
        overview=True,
        addresses={"query": query, "window": [0, 1_000]},
    )
    rows = [row["finding"] for group in answer["groups"] for row in group["rows"]]
    assert len(rows) == sum(group["count"] for group in answer["groups"])
    assert all(underline in rows for underline in answer.pop("underlines"))
    return answer


@seeded
@given(chances)
def test_an_edited_set_reads_as_a_fresh_one(chance):
    texts = [documents.doubtful_sitemap(chance, 6), documents.doubtful_sitemap(chance, 6), INDEX]
    url = chance.choice(["", "https://example.com/2.xml"])
    with small_blocks(300):
        session = session_with(texts, url)
        for _ in range(4):
            session.work(chance.choice([0, 60]))
            file = chance.randrange(len(texts))
            text = texts[file]
            start, end, new = documents.change(chance, text)
            changes = [[units(text[:start]), units(text[:end]), new]]
            session.apply(json.dumps({"type": "edit", "file": file, "changes": changes}))
            texts[file] = text[:start] + new + text[end:]
        edited = [results(session, *file) for file in enumerate(texts)]
    fresh = session_with(texts, url)
    assert edited == [results(fresh, *file) for file in enumerate(texts)]
