"""A WARC file as a site."""

import gzip
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from sitemapcore import check_site, diff
from sitemapcore.inputs import archives
from sitemapcore.operations.download import first_command
from sitemapcore.report.results import REPORT_FORMATS
from tests.command import assert_refused, write
from tests.samples import SITE, index, paths, url, urlset
from tests.test_built_pages import NOINDEX, page
from tests.test_site_model import causes

pytestmark = pytest.mark.usefixtures("empty_folder")

ROOT = Path(__file__).parents[1]
SITEMAP = urlset(*map(url, paths(6)))
LOGIN = page(body="<form>Password</form>")
PAGES = dict.fromkeys(paths(6), page())


def recording(answers, is_packed=True):
    """Each answer is a body, or a status with a body and headers."""
    file = io.BytesIO()
    writer = WARCWriter(file, gzip=is_packed)
    for path, answer in answers.items():
        status, body, headers = answer if isinstance(answer, tuple) else (200, answer, {})
        headers = {"Set-Cookie": "session=hush", **headers}
        record = writer.create_warc_record(
            SITE * path.startswith("/") + path,
            "response",
            io.BytesIO(body.encode() if isinstance(body, str) else body),
            http_headers=StatusAndHeaders(f"{status} X", [*headers.items()], "HTTP/1.1"),
        )
        writer.write_record(record)
    return file.getvalue()


def to(target):
    return 301, "", {"Location": target}


@pytest.fixture
def recorded(tmp_path):
    def recorded(answers, name="site.warc.gz"):
        write(tmp_path / name, recording(answers, name.endswith(".gz")))
        return [str(tmp_path / name)]

    return recorded


@pytest.mark.parametrize("name", ["site.warc.gz", "site.warc", "unnamed"])
def test_a_sound_site(recorded, name):
    robots = f"Sitemap: {SITE}/sitemap.xml"
    result = check_site(recorded({"/robots.txt": robots, "/sitemap.xml": SITEMAP} | PAGES, name))
    assert (result.findings, result.headline) == ([], "6 of 6 listed pages can be indexed.")
    assert (result.files[0].name, result.robots.name) == (
        f"{SITE}/sitemap.xml",
        f"{SITE}/robots.txt",
    )


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, LOGIN, {}), "page-missing.gone"),
        ((403, LOGIN, {}), "page-missing.denied"),
        ((502, LOGIN, {}), "page-missing.server"),
        (to("/p1"), "page-redirects.listed"),
        (to("p0"), "page-redirects.loop"),
        (to("/not-recorded"), "page-redirects"),
        (page(NOINDEX), "page-noindex"),
        (
            (200, gzip.compress(page(NOINDEX).encode()), {"Content-Encoding": "gzip"}),
            "page-noindex",
        ),
        ((200, "%PDF", {"x-robots-tag": "googlebot: noindex"}), "page-noindex.header"),
        ((200, page(), {"X-Robots-Tag": "otherbot: noindex"}), None),
    ],
)
def test_what_a_page_answers(recorded, answer, cause):
    found = causes(recorded({"/sitemap.xml": SITEMAP} | PAGES | {"/p0": answer}))
    assert found == ([f"warning {cause}"] if cause else [])


def test_an_address_that_was_not_recorded_is_unknown(recorded):
    files = recorded({"/sitemap.xml": SITEMAP, "/p0": page(NOINDEX)})
    assert causes(files) == ["error page-noindex", "info page-answer-unknown.not-recorded"]
    assert check_site(files).headline == (
        "The one checked page cannot be indexed. 5 listed pages could not be checked."
    )


TWICE = gzip.compress(gzip.compress(SITEMAP.encode()))
GZIP = {"Content-Encoding": "gzip"}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, LOGIN, {}), "error sitemap-not-served"),
        ((403, LOGIN, {}), "error sitemap-not-served.denied"),
        ((503, LOGIN, {}), "error sitemap-not-served.server"),
        (LOGIN, "error sitemap-not-served.page"),
        (to("/login"), "error sitemap-not-served.redirect"),
        (to("/moved.xml"), "warning sitemap-redirects"),
        (TWICE, "error file-compression.twice"),
        ((200, TWICE, GZIP), "error file-compression.twice"),
        ((200, gzip.compress(SITEMAP.encode()), GZIP), None),
    ],
)
@pytest.mark.parametrize("path", ["/sitemap.xml", "/sitemap.xml.gz", "/feed?map=1"])
@pytest.mark.parametrize("lister", ["/robots.txt", "/index.xml"])
def test_why_a_sitemap_cannot_be_fetched_is_told_once(recorded, answer, cause, path, lister):
    listing = f"Sitemap: {SITE}{path}" if lister == "/robots.txt" else index(path)
    answers = {lister: listing, path: answer} | PAGES
    targets = {"/login": LOGIN, "/moved.xml": SITEMAP}
    answers |= {target: targets[target] for target in targets if answer == to(target)}
    assert causes(recorded(answers)) == ([cause] if cause else [])


def test_a_sitemap_that_nothing_names_is_known_by_its_address(recorded):
    files = recorded({"/robots.txt": (404, LOGIN, {}), "/sitemap.xml": (403, LOGIN, {})})
    assert causes(files) == ["error sitemap-not-served.denied"]


def test_a_robots_txt_that_fails_stops_all_crawling(recorded):
    files = recorded({"/robots.txt": (500, "", {}), "/sitemap.xml": SITEMAP})
    assert causes(files) == ["error robots-not-text.status"]


def test_the_recorded_address_shows_that_all_listed_ones_are_wrong(recorded):
    old = [f"http://example.com{path}" for path in paths(6)]
    redirects = {address: to(address.replace("http", "https")) for address in old}
    files = recorded({"/sitemap.xml": urlset(*map(url, old))} | redirects | PAGES)
    assert causes(files) == ["error scope-origin.proxy"]


def test_a_recording_of_pages_serves_a_sitemap_from_anywhere(recorded, tmp_path):
    pages = recorded(PAGES | {"/p0": (410, "", {})}, "pages.warc.gz")
    write(tmp_path / "saved.xml", SITEMAP)
    for sitemaps in ([str(tmp_path / "saved.xml")], recorded({"/sitemap.xml": SITEMAP})):
        assert causes(sitemaps + pages) == ["warning page-missing.gone"]


def test_a_relaunch_by_its_recording(recorded):
    old = urlset(*map(url, ["/a", "/b", "/c"])).encode()
    new = recorded({"/sitemap.xml": SITEMAP, "/a": to("/p0"), "/b": (404, "", {})} | PAGES)
    result = diff(old, new)
    assert result.redirected == {f"{SITE}/a": f"{SITE}/p0"}
    assert (result.lost, result.unknown) == ([f"{SITE}/b"], [f"{SITE}/c"])


@pytest.mark.parametrize("format", ["text", *REPORT_FORMATS])
def test_no_header_reaches_a_report(recorded, run, format):
    secrets = {"X-Robots-Tag": "noindex, hush", "Authorization": "hush"}
    answers = {"/sitemap.xml": SITEMAP, "/sitemap2.xml": (403, "hush", secrets)}
    _, out, err = run(
        "check", *recorded(answers | {"/p0": (200, page(), secrets)}), "--format", format
    )
    assert "page-noindex" in out
    assert "hush" not in out + err


WHOLE = recording({"/sitemap.xml": SITEMAP} | PAGES, is_packed=False)


@pytest.mark.parametrize(
    "content",
    [
        WHOLE[:-30],
        gzip.compress(WHOLE)[:-30],
        WHOLE.replace(b"Content-Length: ", b"Content-Length: 1", 1),
        WHOLE.replace(b"Password", b"").replace(b"<title>", b"hush\r\n<title>"),
        b"WARC/1.0\r\nWARC-Type: " + b"a" * 2**22,
        b"hush",
        b"",
    ],
    ids=range(7),
)
def test_a_damaged_recording_is_refused(run, content):
    write("a.warc", content)
    outcome = run("check", "a.warc")
    assert_refused(outcome, "a.warc")
    assert "hush" not in outcome.err


@pytest.mark.parametrize(("limit", "reason"), [("FILES", "answers"), ("BYTES", "when unpacked")])
def test_a_recording_has_the_limits_of_a_zip(run, monkeypatch, limit, reason):
    monkeypatch.setattr(archives, f"MAX_ZIP_{limit}", 3)
    write("a.warc", WHOLE)
    assert_refused(run("check", "a.warc"), reason)


@pytest.fixture
def django_site():
    """The environment in which wget reaches a Django site on this machine, and no other."""
    command = [sys.executable, ROOT / "tests/django_site.py"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        proxy = f"http://127.0.0.1:{server.stdout.readline().strip()}"
        programs = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        yield {"PATH": programs, "PYTHONPATH": str(ROOT), "http_proxy": proxy, "https_proxy": proxy}
        server.terminate()


def test_the_manuals_commands_record_a_django_site(django_site, run):
    def shell(command):
        line = command.replace("https://www.example.com", "http://example.com")
        return subprocess.run(["sh", "-c", line], env=django_site, capture_output=True, text=True)

    manual = (ROOT / "docs/sites.md").read_text("utf-8")
    [first] = re.findall(r"(?m)^wget --.*", manual)
    assert first == first_command("https://www.example.com/sitemap.xml")
    shell(first)
    # The first step records the index's child, and the second its pages.
    for _ in range(2):
        report = run("check", ".").out
        for command in re.findall(r"(?m)^ +((?:wget|sitemapcore urls) .*)", report):
            shell(command)
    assert sorted(path.suffix for path in Path().iterdir()) == [".gz", ".gz", ".gz", ".txt"]
    result = check_site(sorted(Path().glob("*.warc.gz")))
    assert [(finding.address, finding.rule) for finding in result.findings] == [
        ("http://example.com/tea", "page-redirects"),
        ("http://example.com/draft/", "page-noindex"),
        ("http://example.com/gone/", "page-missing"),
    ]
    assert result.headline == (
        "2 of 4 listed pages can be indexed. One of them is found under another address."
    )


def test_the_pages_of_a_local_server_are_counted_as_they_answer():
    home = "http://localhost:8000"
    answers = {"/sitemap.xml": urlset(url(f"{home}/a"), url(f"{home}/b")), "/a": page()}
    answers["/b"] = (404, "", {})
    content = recording({home + path: answer for path, answer in answers.items()})
    write("site.warc.gz", content)
    result = check_site("site.warc.gz")
    assert result.headline == "1 of 2 listed pages can be indexed."
    assert {finding.rule for finding in result.findings} == {"loc-non-public-host", "page-missing"}
