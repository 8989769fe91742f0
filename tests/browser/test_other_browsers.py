"""The page from file:// in Firefox and WebKit. Run these with `python3 build.py smoke`.

Playwright drives only its own builds of these browsers, so they are spoken to directly.
"""

import contextlib
import json
import os
import socket
import subprocess
import time
import urllib.request

import pytest
from websockets.sync.client import connect

from tests.browser.validator import SHOP
from tests.samples import zipped

pytestmark = pytest.mark.smoke

PATIENCE_SECONDS = 120

# Types, fixes and opens a gzip file and a zip, and returns what the page showed after each step.
VISIT = """async () => {
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  const shown = [];
  async function note() {
    do await new Promise((wake) => setTimeout(wake, 500));
    while (["loading", "checking"].includes(document.documentElement.dataset.state));
    const values = ["kind", "entries", "errors"].map((id) => find(id).dataset.value);
    shown.push([document.documentElement.dataset.state, ...values].join(" "));
  }
  await note();

  const view = find("editor").querySelector(".cm-content").cmTile.root.view;
  const from = view.state.doc.toString().indexOf("</loc>");
  view.dispatch({ changes: { from, insert: "?a=1&b=2" } });
  await note();

  find("fix-all").click();
  await note();

  const list = new Blob([1, 2, 3].map((n) => `https://example.com/${n}\\n`));
  const packed = new Response(list.stream().pipeThrough(new CompressionStream("gzip")));
  async function open(file) {
    const chosen = new DataTransfer();
    chosen.items.add(file);
    find("file-input").files = chosen.files;
    find("file-input").dispatchEvent(new Event("change", { bubbles: true }));
    await note();
  }
  await open(new File([await packed.blob()], "sitemap.txt.gz"));
  await open(new File([new Uint8Array(ZIP)], "shop.zip"));
  return shown;
}""".replace("ZIP", str(list(zipped(SHOP))))
EXPECTED = [
    "ready sitemap 2 0",
    "ready sitemap 2 1",
    "ready sitemap 2 0",
    "ready text 3 0",
    "ready index 3 0",
]


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def bidi(tmp_path):
    """Sends a WebDriver BiDi command to Firefox."""
    # Left alone, a new profile calls its maker's servers.
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')
    options = ["--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with running("firefox-esr", *options, **output) as firefox:
        address = next(line.split()[-1] for line in firefox.stdout if "ws://" in line)
        with connect(f"{address}/session", proxy=None) as channel:

            def send(method, **params):
                channel.send(json.dumps({"id": 1, "method": method, "params": params}))
                reply = json.loads(channel.recv(PATIENCE_SECONDS))
                assert reply["type"] == "success", reply
                return reply["result"]

            yield send


def test_firefox(built_page, bidi):
    print("Firefox", bidi("session.new", capabilities={})["capabilities"]["browserVersion"])
    tab = bidi("browsingContext.create", type="tab")
    bidi("browsingContext.navigate", **tab, url=built_page.as_uri(), wait="complete")
    visit = bidi("script.evaluate", expression=f"({VISIT})()", target=tab, awaitPromise=True)
    assert visit["type"] == "success", visit
    assert [step["value"] for step in visit["result"]["value"]] == EXPECTED


@pytest.fixture
def webdriver():
    """Sends a command to WebKit's WebDriver."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def send(path, body=None, method=None):
        data = json.dumps(body).encode() if body else None
        request = urllib.request.Request(f"http://127.0.0.1:{port}{path}", data, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE_SECONDS) as response:
            return json.load(response)["value"]

    with running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE, text=True) as screen:
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        with running("WebKitWebDriver", f"--port={port}", env=environment):
            for _ in range(100):
                with contextlib.suppress(OSError):
                    send("/status")
                    break
                time.sleep(0.1)
            yield send


def test_webkit(built_page, webdriver):
    wanted = {"alwaysMatch": {"timeouts": {"script": PATIENCE_SECONDS * 1000}}}
    started = webdriver("/session", {"capabilities": wanted})
    session = f"/session/{started['sessionId']}"
    print(f"WebKitGTK {started['capabilities']['browserVersion']}")
    try:
        webdriver(f"{session}/url", {"url": built_page.as_uri()})
        shown = webdriver(f"{session}/execute/sync", {"script": f"return ({VISIT})()", "args": []})
    finally:
        webdriver(session, method="DELETE")
    assert shown == EXPECTED
