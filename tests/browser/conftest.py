"""Tabs with the page in them, and a loopback server for it."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.validator import Validator

PAYLOAD = b'<script type="text/plain" data-payload'
TAB = {
    "viewport": {"width": 1440, "height": 800},
    "locale": "en-US",
    # A spinner would have the browser draw frames for as long as a test waits.
    "reduced_motion": "reduce",
    "permissions": ["clipboard-read", "clipboard-write"],
}

# Puts back what a test may have changed: the options, the comparison, the tab and the filters.
RESET = """() => {
    const byId = (id) => document.getElementById(id);
    byId("reference").close();
    byId("options").open = false;
    byId("where-close").click();
    byId("findings-tab").click();
    for (const filter of document.querySelectorAll(".filter input:not(:checked)")) filter.click();
    // The page keeps what was given beside an example, and clears what belongs to a pasted text.
    document.activeElement.blur();
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "<urlset></urlset>");
    byId("load-example").click();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    byId("load-example").click();
    byId("notice").replaceChildren();
}"""

# A transparent page is laid out and takes clicks, but is not drawn, which saves a quarter of the
# processor time. A test of colours needs a tab from `visit`.
UNDRAWN = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { opacity: 0 }");
    document.adoptedStyleSheets.push(sheet);
}"""

# Only a failing test waits this long, so the limit can allow for a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def shared_tab(browser, built_page):
    """Starting Python takes seconds, so the tests of one file share a tab. No two files do."""
    with browser.new_context(**TAB) as context:
        validator = Validator(context.new_page())
        validator.page.goto(built_page.as_uri())
        validator.wait()
        validator.page.evaluate(UNDRAWN)
        yield validator


@pytest.fixture
def tool(shared_tab):
    """The running page with its example. Undo still holds what earlier tests did; see `fresh`."""
    shared_tab.page.evaluate(RESET)
    shared_tab.wait()
    shared_tab.errors.clear()
    yield shared_tab
    assert shared_tab.errors == []


@pytest.fixture
def visit(browser, built_page):
    """Opens the page in a browser profile of its own, without waiting for it to be ready."""
    visits = []

    def open_page(address=None, *, script=None, **settings):
        validator = Validator(browser.new_context(**TAB | settings).new_page())
        visits.append(validator)
        if script:
            validator.page.add_init_script(script)
        validator.page.goto(address or built_page.as_uri(), wait_until="commit")
        return validator

    yield open_page
    for validator in visits:
        validator.page.context.close()


@pytest.fixture
def fresh(visit):
    """The running page in a profile of its own, with nothing to undo and no option set."""
    validator = visit()
    validator.wait()
    validator.page.evaluate(UNDRAWN)
    yield validator
    assert validator.errors == []


class PageHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        markup, marker, payload = self.server.page.partition(PAYLOAD)
        script = markup.rindex(b"</script>", 0, -len("</script>\n")) + len("</script>")
        self.wfile.write(markup[:script])
        self.server.script_may_go.wait()
        self.wfile.write(markup[script:])
        self.server.payload_may_go.wait()
        self.wfile.write(marker + payload)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(built_page):
    """Serves the page and notes each request. Clear one of its events for a slow connection."""
    with ThreadingHTTPServer(("127.0.0.1", 0), PageHandler) as http:
        http.address = f"http://127.0.0.1:{http.server_port}/"
        http.page = built_page.read_bytes()
        http.paths = []
        http.script_may_go, http.payload_may_go = threading.Event(), threading.Event()
        http.script_may_go.set()
        http.payload_may_go.set()
        threading.Thread(target=http.serve_forever, args=[0.01]).start()
        yield http
        http.script_may_go.set()
        http.payload_may_go.set()
        http.shutdown()
