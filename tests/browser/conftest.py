"""Tabs with the page in them, and a loopback server for it."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.browser.validator import Validator

PAYLOAD = b'<script type="text/plain" data-payload'
TAB = {
    "viewport": {"width": 1440, "height": 800},
    "locale": "en-US",
    "permissions": ["clipboard-read", "clipboard-write"],
}


@pytest.fixture(scope="session")
def shared_tab(browser, built_page):
    with browser.new_context(**TAB) as context:
        validator = Validator(context.new_page())
        validator.page.goto(built_page.as_uri())
        yield validator


@pytest.fixture
def tool(shared_tab):
    """The running page with its example. A test that changes its settings uses `visit` instead."""
    shared_tab.page.locator("dialog").evaluate("(dialog) => dialog.close()")
    shared_tab.page.get_by_test_id("load-example").dispatch_event("click")
    shared_tab.wait()
    shared_tab.notice.evaluate("(notices) => notices.replaceChildren()")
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
        threading.Thread(target=http.serve_forever).start()
        yield http
        http.script_may_go.set()
        http.payload_may_go.set()
        http.shutdown()
