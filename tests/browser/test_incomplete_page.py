"""A page that does not finish loading says so, keeps the text, and saves no broken copy."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.validator import bad_priorities
from tests.waiting import wait_until

TITLE = "The page did not finish loading"
# Longer than the editor's stand-in shows, and with line ends that it would change.
MINE = bad_priorities(300).replace("\n", "\r\n")
PIECE = b'<script type="text/plain" data-payload'
END = b'<div id="end-of-page"'

BEFORE_THE_APP = {
    "head": lambda page: page.index(b"<title"),
    "styles": lambda page: page.index(b"</style>") - 1000,
    "markup before the editor": lambda page: page.index(b'id="verdict"'),
    "markup after the editor": lambda page: page.index(b"<footer"),
    "start of the script": lambda page: page.rindex(b"<script>") + 8,
    "middle of the script": lambda page: page.index(PIECE) - 100_000,
    "end tag of the script": lambda page: page.index(PIECE) - 4,
}
AFTER_THE_APP = {
    "before the first piece": lambda page: page.index(PIECE),
    "tag of a piece": lambda page: page.index(PIECE) + 45,
    "between two pieces": lambda page: page.index(PIECE, 2_000_000),
    "between two files": lambda page: page.index(PIECE + b'="library.zip"'),
    "middle of a piece": lambda page: page.index(PIECE, 3_000_000) + 1003,
    "last piece": lambda page: page.index(END) - 13,
    "just before the end": lambda page: page.index(END) + 10,
}
PLACES = BEFORE_THE_APP | AFTER_THE_APP
SOME_PLACES = ["styles", "middle of the script", "middle of a piece"]
# Each ending is tried once at each stage of the page. Truncated files try every place.
STAGES = ["head", "markup before the editor", "middle of the script", "middle of a piece"]
ENDINGS = ["closed", "closed short of its length", "stopped"]


def wait_in_silence(tool, seconds):
    """The page's clock is a fake, so this takes no time."""
    tool.page.clock.run_for(seconds * 1000)


def stay_silent_until_told(tool):
    """Bytes that are still on their way make the page start counting again."""

    def is_told():
        wait_in_silence(tool, 10)
        return tool.state == "failed"

    wait_until(is_told)


class Faltering(BaseHTTPRequestHandler):
    """Sends the page up to the cut, waits, and then sends the rest or hangs up."""

    def do_GET(self):
        server = self.server
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        if server.says_length:
            self.send_header("Content-Length", str(len(server.page)))
        self.end_headers()
        server.out = self.wfile
        self.wfile.write(server.page[: server.cut])
        server.is_waiting.set()
        server.decided.wait()
        if server.goes_on:
            self.wfile.write(server.page[server.cut :])

    def log_message(self, *_):
        pass


class Load(ThreadingHTTPServer):
    goes_on = False

    def __init__(self, page, cut, ending):
        super().__init__(("127.0.0.1", 0), Faltering)
        self.page, self.cut, self.ending = page, cut, ending
        self.says_length = ending != "closed"
        self.is_waiting, self.decided = threading.Event(), threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def end(self, tool):
        if self.ending == "stopped":
            tool.page.evaluate("window.stop()")
        else:
            self.decided.set()
        if self.ending == "closed short of its length":
            # Chromium tells the page nothing of this, so the page must notice the silence.
            stay_silent_until_told(tool)

    def trickle(self, tool):
        """Sends a few bytes at a time until the page has grown. The browser holds some back."""
        length = "document.documentElement.outerHTML.length"
        before = tool.page.evaluate(length)

        def has_grown():
            if not self.is_waiting.is_set():
                # Playwright lets the first part through only while it is being called.
                tool.page.evaluate(length)
                return False
            self.out.write(self.page[self.cut : self.cut + 500])
            self.cut += 500
            return tool.page.evaluate(length) > before

        wait_until(has_grown)

    def go_on(self):
        self.goes_on = True
        self.decided.set()


@pytest.fixture
def begin(visit, built_page):
    """Opens the page, of which only the part before the cut arrives for now."""
    page = built_page.read_bytes()
    loads = []

    def begin_load(cut, ending="closed", query="", stops_clock=False):
        load = Load(page, cut(page), ending)
        loads.append(load)
        threading.Thread(target=load.serve_forever, args=[0.01]).start()
        tool = visit("about:blank")
        tool.page.clock.install(time=0)
        if stops_clock:
            tool.page.clock.pause_at(3600)
        tool.page.goto(load.address + query, wait_until="commit")
        if cut in AFTER_THE_APP.values():
            tool.editor.wait_for()
        wait_until(lambda: tool.page.evaluate("'takeEarlyInput' in window"))
        return tool, load

    yield begin_load
    for load in loads:
        load.decided.set()
        load.shutdown()
        load.server_close()


def expect_told(tool, title=TITLE):
    tool.wait("failed")
    told = tool.page.locator("#incomplete b, #verdict-title").filter(has_text=title)
    expect(told).to_be_visible()
    expect(tool.page.locator("#restart")).to_be_hidden()
    assert tool.errors == []


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("place", STAGES)
def test_a_load_that_ends_early_is_told(begin, place, ending):
    tool, load = begin(PLACES[place], ending)
    assert tool.state == "loading"
    load.end(tool)
    expect_told(tool)


@pytest.mark.parametrize("place", PLACES)
def test_a_truncated_file_is_told(visit, built_page, tmp_path, place):
    page = built_page.read_bytes()
    (tmp_path / "copy.html").write_bytes(page[: PLACES[place](page)])
    tool = visit((tmp_path / "copy.html").as_uri())
    expect_told(tool)
    expect(tool.page.get_by_text("save a new one from the website")).to_be_visible()


def test_a_truncated_copy_by_the_browser_shows_no_old_verdict(tool, visit, tmp_path):
    page = tool.page.content().encode()
    (tmp_path / "copy.html").write_bytes(page[: PLACES["middle of the script"](page)])
    copy = visit((tmp_path / "copy.html").as_uri())
    expect_told(copy)
    expect(copy.verdict).to_be_hidden()


@pytest.mark.parametrize("place", ["middle of the script", "middle of a piece"])
def test_a_copy_that_the_browser_saves_of_half_a_page_is_told(begin, visit, tmp_path, place):
    tool, load = begin(PLACES[place])
    load.end(tool)
    expect_told(tool)
    (tmp_path / "copy.html").write_text(tool.page.content(), "utf-8")
    expect_told(visit((tmp_path / "copy.html").as_uri()))


@pytest.mark.parametrize(
    ("language", "title"),
    [("tr", "Sayfanın yüklenmesi tamamlanmadı"), ("da", "Siden blev ikke indlæst helt")],
)
@pytest.mark.parametrize("place", ["head", "last piece"])
def test_it_is_told_in_the_language_of_the_user(begin, place, language, title):
    tool, load = begin(PLACES[place], query=f"?lang={language}")
    load.end(tool)
    expect_told(tool, title)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_paste_into_the_stand_in_can_be_copied_and_downloaded_whole(begin, ending):
    tool, load = begin(PLACES["middle of the script"], ending)
    tool.page.locator("#stand-in").click()
    tool.paste(MINE)
    load.end(tool)
    expect_told(tool)
    tool.page.evaluate("navigator.clipboard.writeText('')")
    tool.press("ControlOrMeta+a", "ControlOrMeta+c")
    assert tool.page.evaluate("navigator.clipboard.readText()") == MINE
    link = tool.page.get_by_role("link", name="Download your text")
    assert tool.download(link.click) == ("sitemap.xml", MINE.encode())


def test_text_typed_into_the_stand_in_afterwards_can_be_downloaded(begin):
    tool, load = begin(PLACES["markup after the editor"])
    load.end(tool)
    expect_told(tool)
    link = tool.page.get_by_role("link", name="Download your text")
    expect(link).to_be_hidden()
    tool.page.locator("#stand-in").fill("<urlset>å")
    assert tool.download(link.click)[1] == "<urlset>å".encode()


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_editor_keeps_its_text_and_no_copy_is_saved(begin, ending):
    tool, load = begin(PLACES["middle of a piece"], ending)
    downloads = []
    tool.page.on("download", lambda download: downloads.append(download.suggested_filename))
    tool.editor.click()
    tool.paste(MINE)
    tool.click("Save for offline use")
    load.end(tool)
    expect_told(tool)
    expect(tool.notice).to_contain_text("No copy was saved")
    tool.notice.get_by_role("button").click()
    tool.click("Save for offline use")
    expect(tool.notice).to_contain_text("No copy was saved")
    assert tool.saved() == MINE.encode()
    tool.choose("Copy the text")
    assert tool.clipboard == MINE
    assert (tool.state, downloads) == ("failed", ["sitemap.xml"])


def test_a_copy_that_is_asked_for_early_is_saved_whole(begin, visit, tmp_path):
    tool, load = begin(PLACES["middle of a piece"])
    tool.click("Save for offline use")
    (tmp_path / "copy.html").write_bytes(tool.download(load.go_on)[1])
    assert visit((tmp_path / "copy.html").as_uri()).values("entries") == [2]


@pytest.mark.parametrize("place", SOME_PLACES)
def test_a_stall_is_told_until_the_rest_arrives(begin, place):
    tool, load = begin(PLACES[place])
    wait_in_silence(tool, 2)
    assert tool.state == "loading"
    stay_silent_until_told(tool)
    expect_told(tool)
    load.go_on()
    assert tool.values("entries", "errors") == [2, 0]
    expect(tool.page.get_by_text(TITLE)).to_have_count(0)
    expect(tool.page.locator("body")).to_have_count(1)


@pytest.mark.parametrize("place", [*SOME_PLACES, "markup before the editor"])
def test_a_slow_connection_is_no_stall(begin, place):
    tool, load = begin(PLACES[place], stops_clock=True)
    for _ in range(4):
        wait_in_silence(tool, 3)
        assert tool.state == "loading"
        load.trickle(tool)


def test_a_page_that_lacks_only_its_end_tags_works(begin):
    tool, _ = begin(lambda page: page.rindex(b"</body>"))
    assert tool.values("entries", "errors") == [2, 0]
