"""The ways to sitemaps that are not open yet, and the command that downloads them."""

import json
import os
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote
from xml.sax.saxutils import escape

import pytest

from sitemapcore import check_site
from sitemapcore.operations.download import download_command
from sitemapcore.values.urls import Url
from tests.samples import SITE, index, url, urlset
from tests.test_bridge import opened, results

CURL_OPTIONS = "--fail --parallel --parallel-max 1 --location --globoff --create-dirs"
HOSTILE = [
    "/$(touch${IFS}ran).xml",
    "/`touch ran`.xml",
    "/a'; touch ran; '.xml",
    '/a"; touch ran; ".xml',
    '/b\\"; touch ran #.xml',
    "/a.xml?b=1&touch=ran|tee>ran",
    "/!!.xml",
    "/%CMDCMDLINE:~-1%&calc.xml",
    "/a\ntouch ran\n.xml",
    "/“; touch ran; ”.xml",
    "/{a,b}[1-3].xml",
    "/..%2F..%2F..%2Fran",
    "/%2E%2E/%2E%2E/%2E%2E/ran",
    "/.git/config",
    "/-o.xml",
    f"/{'long' * 100}.xml",
]


def unopened(contents):
    return results(opened(contents))["unopened"]


@pytest.mark.parametrize(
    ("text", "pasted", "address", "named"),
    [
        ("example.com", "address", "example.com", []),
        (f"\ufeff {SITE}/sitemap.xml\r\n", "address", f"{SITE}/sitemap.xml", []),
        (
            f"User-agent: *\nSITEMAP: {SITE}/a.xml\nSitemap: file:///b",
            "robots",
            "",
            [f"{SITE}/a.xml"],
        ),
        ("Couldn't fetch", "message", "", []),
        (f"{SITE}/a\n{SITE}/b", None, "", []),
        (urlset(url("/a")), None, "", []),
    ],
)
def test_a_text_in_place_of_a_sitemap_leads_to_one(text, pasted, address, named):
    leads = results(opened({"sitemap.xml": text}))["leads"]
    assert (leads["pasted"], leads["address"], leads["named"]) == (pasted, address, named)
    assert leads["isSitemap"] == (pasted is None)


def test_each_listed_sitemap_is_offered_once_until_it_is_open():
    listing = index("/a.xml", "/b.xml", "/b.xml", "javascript:alert(1)", "ftp://example.com/c.xml")
    assert unopened({"i.xml": listing})["first"] == [f"{SITE}/a.xml", f"{SITE}/b.xml"]
    site = {"i.xml": listing, "a.xml": urlset(url("/a"))}
    assert unopened(site)["first"] == [f"{SITE}/b.xml"]
    assert unopened(site | {"b.xml": urlset(url("/b"))}) is None


def test_a_long_list_is_cut_and_its_command_is_whole():
    session = opened({"i.xml": index(*(f"/{n}.xml" for n in range(3_000)))})
    shown = results(session)["unopened"]
    assert (len(shown["first"]), shown["isCut"], shown["command"]) == (100, True, "")
    command = json.loads(session.ask("command", "{}"))
    assert command.count(SITE) == 3_000
    assert max(map(len, command.splitlines())) <= 8_000


class Sitemaps(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_response(404 if "gone" in self.path else 200)
        self.end_headers()
        self.wfile.write(urlset(url(f"/{len(self.server.paths)}")).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Sitemaps) as server:
        server.paths, server.origin = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def run(command, folder):
    folder.mkdir(parents=True, exist_ok=True)
    # Without a proxy from the environment, curl stays on this machine.
    only_path = {"PATH": os.environ["PATH"]}
    return subprocess.run(["sh", "-c", command], cwd=folder, env=only_path, capture_output=True)


def test_downloaded_files_are_recognised_as_those_of_the_index(site, tmp_path):
    listed = [
        *("/post-sitemap.xml", "/en/sitemap.xml", "/de/sitemap.xml", "/sitemap/posts/"),
        *("/sitemap.xml?page=2", "/sitemap.xml?page=3", "/?sitemap=news", "/s.php?a=1&b=2"),
        *("/ürün%20listesi(1).xml", "/gone.xml"),
    ]
    listing = index(*(site.origin + escape(path) for path in listed))
    run(unopened({"index.xml": listing})["command"], tmp_path)
    (tmp_path / "index.xml").write_text(listing, "utf-8")
    findings = [finding for report in check_site(tmp_path).files for finding in report.findings]
    unchecked = [finding.address for finding in findings if finding.rule == "index-child-unchecked"]
    assert len(site.paths) == len(listed)
    assert unchecked == [f"{site.origin}/gone.xml"]


@pytest.mark.parametrize("count", [2, 150], ids=["one line", "several lines"])
def test_the_command_fails_if_any_download_does(site, tmp_path, count):
    listed = [f"{site.origin}/s{number}.xml" for number in range(count)]
    assert run(download_command(listed), tmp_path / "a").returncode == 0
    assert run(download_command([f"{site.origin}/gone.xml", *listed]), tmp_path / "b").returncode
    assert len([*(tmp_path / "b").rglob("s[01].xml")]) == 2


def test_the_same_path_on_two_hosts_is_told_apart():
    listing = index("https://a.example.com/s.xml", "https://b.example.com/s.xml")
    site = {"i.xml": listing, "sitemaps/b.example.com/s.xml": urlset(url("/b"))}
    assert unopened(site)["first"] == ["https://a.example.com/s.xml"]


def test_no_address_runs_as_code_or_writes_outside_its_folder(site, tmp_path):
    folder = tmp_path / "a/b/c"
    listed = [*HOSTILE, "/Same.xml", "/same.xml"]
    run(download_command(Url(site.origin + path).canonical for path in listed), folder)
    written = [path.relative_to(folder) for path in tmp_path.rglob("*") if path.is_file()]
    assert len(written) == len(site.paths) == len(listed)
    assert {path.parts[0] for path in written} == {"sitemaps"}
    assert not [part for path in written for part in path.parts if part.startswith(".")]
    assert len({str(path).lower() for path in written}) == len(listed)
    assert unquote(site.paths[0]) == HOSTILE[0]


@pytest.mark.parametrize("address", [*(SITE + path for path in HOSTILE), 'https://a"$(b).com/c'])
def test_no_shell_finds_anything_to_act_on_between_the_quotes(address):
    """That is sh, bash, zsh, fish, PowerShell and cmd."""
    command = download_command([Url(address).canonical])
    outside, quoted = command.split('"')[::2], command.split('"')[1::2]
    assert outside == [f"curl {CURL_OPTIONS} -o ", " ", ""]
    assert all(re.fullmatch(r"(?:[^\s$`\\!^%]|%[0-9A-F]{2})+", argument) for argument in quoted)
    assert command.isascii()
