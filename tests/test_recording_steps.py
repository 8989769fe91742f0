"""After each check of a recording comes one next step, until nothing is left."""

import shlex
from pathlib import Path

import pytest

from tests.samples import SITE, index, paths
from tests.test_built_pages import NOINDEX, page
from tests.test_recorded_answers import SITEMAP, SOUND, XML, answer, robots, to, warc

pytestmark = pytest.mark.usefixtures("empty_folder")

SITEMAPS = [f"{SITE}/robots.txt", f"{SITE}/sitemap.xml"]
PAGES = [SITE + path for path in paths(6)]


@pytest.fixture
def follow(run):
    """Does what the report ends with, on a server with those answers. Gives wget's arguments."""

    def follow(server):
        recordings = [path.name for path in Path().glob("*.warc*")]
        lines = [line.strip() for line in run("check", *recordings).out.splitlines()]
        if not lines[-1].startswith("wget "):
            return None
        words = shlex.split(lines[-1])
        options = dict(word.partition("=")[::2] for word in words if word.startswith("--"))
        asked = [word for word in words if word.startswith(SITE)]
        if "--input-file" in options:
            asked += run(*shlex.split(lines[-2].removesuffix("> pages.txt"))[1:]).out.split()
        name = f"{options['--warc-file']}.warc.gz"
        assert name not in recordings
        warc({a: server[a.removeprefix(SITE)] for a in asked}, name, day=len(recordings) + 1)
        return options["--wait"], asked

    return follow


def start(server):
    warc({path: server[path] for path in ("/robots.txt", "/sitemap.xml")}, "sitemaps.warc.gz")


def test_from_an_index_to_its_pages_and_the_end_of_a_refresh(follow):
    server = SOUND | {"/sitemap.xml": answer(index("/a.xml"), headers=XML), "/new": answer(page())}
    server |= {"/a.xml": SOUND["/sitemap.xml"], "/p0": answer(page(), 200, {"Refresh": "0;/new"})}
    start(server)
    assert follow(server) == ("1", [f"{SITE}/a.xml"])
    assert follow(server) == ("1", PAGES)
    assert f"{SITE}/new" in follow(server)[1]


def test_a_mended_sitemap_is_recorded_again(follow):
    start(SOUND | {"/sitemap.xml": answer("", 403)})
    assert follow(SOUND) == ("1", SITEMAPS)
    assert follow(SOUND) == ("1", PAGES)
    assert follow(SOUND) is None


def test_only_the_faulty_pages_are_recorded_again_as_often_as_it_takes(follow):
    broken = SOUND | {"/p3": answer(page(NOINDEX))}
    start(broken)
    follow(broken)
    for server in (broken, broken, SOUND):
        assert follow(server) == ("1", [*SITEMAPS, f"{SITE}/p3"])
    assert follow(SOUND) is None


def test_a_busy_server_is_asked_more_slowly(follow):
    start(SOUND)
    follow(SOUND | {"/p5": answer("", 429)})
    assert follow(SOUND) == ("5", [*SITEMAPS, f"{SITE}/p5"])
    assert follow(SOUND) is None


def test_when_no_page_is_faulty_the_list_has_them_all(run):
    assert run("urls", "--to-record", *warc(SOUND)).out.split() == PAGES


def test_a_sitemap_on_another_host_does_not_hold_up_the_pages(run):
    others = ("https://old.example.net/sitemap.xml", "http://localhost:8000/sitemap.xml")
    start(SOUND | {"/robots.txt": robots("/sitemap.xml", *others)})
    command = run("check", "sitemaps.warc.gz").out.splitlines()[-1]
    assert "--input-file=pages.txt" in command
    assert [address in command for address in others] == [True, False]


def test_ignored_findings_leave_nothing_to_mend(run):
    files = warc(SOUND | {"/p3": answer(page(NOINDEX))})
    assert "wget" not in run("check", *files, "--ignore", "page-noindex").out


def test_a_sitemap_that_only_robots_txt_names_is_the_next_step(follow, run):
    server = SOUND | {"/robots.txt": robots("/all.xml"), "/all.xml": SOUND["/sitemap.xml"]}
    start(server | {"/sitemap.xml": answer("", 404)})
    status, _, error = run("check", ".")
    assert (status, f"“{SITE}/all.xml”" in error) == (2, True)
    assert follow(server) == ("1", [f"{SITE}/all.xml"])


@pytest.mark.parametrize(
    "guessed", [answer("", 404), answer("", 403), answer(page()), to("/p0"), to("/all.xml")]
)
def test_a_wrong_guess_at_the_sitemap_is_a_note_and_leaves_no_step(run, guessed):
    server = SOUND | {"/robots.txt": robots("/all.xml"), "/all.xml": SOUND["/sitemap.xml"]}
    status, out, _ = run("check", "--strict", *warc(server | {"/sitemap.xml": guessed}))
    assert (status, "note:" in out, "wget" in out) == (0, True, False)


def test_a_robots_txt_that_names_a_strangers_sitemap_is_recorded_again(follow, run):
    stranger = "https://example.org/sitemap.xml"
    warc({stranger: answer("", 404)} | SOUND | {"/robots.txt": robots(stranger)}, "old.warc")
    assert "not among the given files" not in run("check", ".").out
    assert f"{SITE}/robots.txt" in follow(SOUND)[1]
    assert follow(SOUND) is None


@pytest.mark.parametrize("name", ["sitemap.xml.tmp", "sitemap.xml.tmp.1", "sitemap.xml.tmp.tmp"])
def test_what_wget_leaves_of_a_broken_download_is_not_checked(run, name):
    warc(SOUND)
    Path(name).write_text(SITEMAP[:-40])
    assert run("check", "--strict", ".").status == 0


def test_a_recording_cannot_be_fixed_and_is_not_written_out(run):
    status, out, error = run("fix", *warc(SOUND))
    assert (status, out, "is a recording" in error) == (2, "", True)
