"""The runtime: how it arrives, what it promises the page, and how it fails."""

import base64
import gzip
import http.server
import json
import re
import threading

import pytest
from playwright.sync_api import expect

import build
from tests.bench.families import generate
from tests.bench.peers import END_OF_PAGE, with_payload_file
from tests.waiting import wait_until
from web.build.pack import as_text, pack

PATIENCE_MS = 60_000
ENTRY = "<url><loc>https://example.com/a&b</loc></url>"

# Makes a runtime, and keeps a record of what it does.
HARNESS = """() => {
  window.log = { sent: [], results: [], progress: [], failures: [], stages: [] };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      // This listener is the first, so it runs before the runtime sees the message.
      this.addEventListener("message", ({ data }) => window.onArrival?.(data));
    }
    postMessage(message, transfer) {
      window.worker = this;
      if (message?.calls) log.sent.push(message);
      super.postMessage(message, transfer);
    }
  };
  window.view = (language = "en") =>
    ({ file: 1, language, visible: [], windows: {}, defaultRows: 5, overview: false,
       alone: false, addresses: null, lookUp: "", soughtSitemap: "", changes: null });
  window.nextResults = () =>
    new Promise((...settlers) => ([window.onResults, window.onFailure] = settlers));
  window.runtime = new harness.Runtime({
    onStartup: (stage, fraction) => log.stages.push([stage, fraction]),
    onIncomplete: () => log.failures.push("incomplete"),
    onProgress: (fraction) => (log.progress.push(fraction), window.onProgress?.()),
    onResults: (results) => (log.results.push(results), window.onResults?.(results)),
    onFailure: (reason) => (log.failures.push(reason), window.onFailure?.(new Error(reason))),
  });
  window.openText = (text) => {
    runtime.send({ type: "open", file: 1, name: "sitemap.xml", text, role: "sitemap" });
    runtime.show(view());
  };
}"""


def sitemap(entries=ENTRY):
    return f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</urlset>'


def expect_state(tab, state):
    expect(tab.locator("html")).to_have_attribute("data-state", state, timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def harness(browser, built_page, tmp_path_factory):
    """The built page with nothing but its payload and the `Runtime` class."""
    with browser.new_page() as tab, tab.expect_worker() as started:
        tab.goto(built_page.as_uri())
        worker = base64.b64decode(started.value.url.split(",")[1]).decode()
    folder = tmp_path_factory.mktemp("harness")
    (folder / "worker.js").write_text(f"const WORKER_SOURCE = {json.dumps(worker)}")
    options = ["--bundle", "--global-name=harness", f"--outfile={folder / 'runtime.js'}"]
    build.run_npm_tool("esbuild", "src/runtime/runtime.ts", *options)
    payload = re.findall("<script[^>]*data-payload=.*?</script>", built_page.read_text("utf-8"))
    page = folder / "index.html"
    scripts = '<script src="worker.js"></script><script src="runtime.js"></script>'
    page.write_text(f"<body>{scripts}{''.join(payload)}{END_OF_PAGE}>")
    return page


@pytest.fixture
def tab(browser):
    with browser.new_page() as page:
        yield page


@pytest.fixture
def runtime(tab, harness):
    """Runs a function in a tab whose runtime has only just been made."""
    tab.goto(harness.as_uri())
    tab.evaluate(HARNESS)
    return tab.evaluate


def test_the_page_is_within_its_size(built_page):
    assert built_page.stat().st_size <= 8_000_000


def test_calls_made_before_python_is_up_are_carried_out_in_order(runtime):
    seen = runtime(
        """async (text) => {
          openText(text);
          const before = runtime.ask("fix", { file: 1, group: null, kind: "safe" });
          const at = text.indexOf("&");
          runtime.send({ type: "edit", file: 1, changes: [[at, at + 1, "-"]] });
          const after = runtime.ask("fix", { file: 1, group: null, kind: "safe" });
          await nextResults();
          return { ...log, before: await before, after: await after };
        }""",
        sitemap(),
    )
    assert seen["before"]["files"]
    assert not seen["after"]["files"]
    assert [results["total"]["errors"] for results in seen["results"]] == [0]
    stages, fractions = zip(*seen["stages"], strict=True)
    assert list(dict.fromkeys(stages)) == ["unpack", "python", "install"]
    assert list(fractions) == sorted(fractions)


def test_a_tick_is_one_message_and_overtaken_results_are_withheld(runtime):
    seen = runtime(
        """async (text) => {
          openText(text);
          await nextResults();
          log.sent = [];
          log.results = [];
          openText(text.replace("&", "-"));
          // The page changes the text again when those results are already on their way.
          window.onArrival = ({ type }) => {
            if (type !== "results") return;
            window.onArrival = null;
            openText(text.replace("&", "&&"));
          };
          await nextResults();
          return log;
        }""",
        sitemap(),
    )
    assert len(seen["sent"]) == 2
    assert [results["total"]["valid"] for results in seen["results"]] == [False]


def test_a_long_check_shows_progress_and_gives_way_to_newer_text(runtime):
    seen = runtime(
        """async ([long, short]) => {
          openText(long);
          await new Promise((resolve) => (window.onProgress = resolve));
          openText(short);
          await nextResults();
          return log;
        }""",
        [generate("four-faults", 20_000).decode(), sitemap()],
    )
    assert max(seen["progress"]) < 0.9
    assert [results["total"]["entries"] for results in seen["results"]] == [1]


def test_the_warm_up_gives_way_and_leaves_no_trace(runtime, tab):
    def has_reached(mark):
        return tab.workers[-1].evaluate(f"performance.getEntriesByName('{mark}').length") == 1

    check = "async (text) => { openText(text); return await nextResults(); }"
    first = runtime(check, sitemap())
    wait_until(lambda: has_reached("warming"))
    assert runtime(check, sitemap()) == first
    assert not has_reached("warm")
    wait_until(lambda: has_reached("warm"))
    assert runtime(check, sitemap()) == first
    assert runtime("[log.results.length, log.failures]") == [3, []]


def test_bytes_cross_in_both_directions(runtime):
    text = sitemap().replace("a&b", "æ🥐")
    plain, unpacked, report = runtime(
        """async (files) => {
          const [plain, packed] = files.map((bytes) => new Uint8Array(bytes));
          const answers = await Promise.all([
            runtime.openBytes(1, "a.xml", plain),
            runtime.openBytes(2, "b.xml.gz", packed),
            runtime.export({ type: "json", file: 1, language: "en" }),
          ]);
          return answers.map(({ bytes }) => bytes && new TextDecoder().decode(bytes));
        }""",
        [list(text.encode()), list(gzip.compress(text.encode()))],
    )
    assert (plain, unpacked) == (None, text)
    assert "b.xml.gz" in report


def test_an_exception_in_python_fails_once_and_rejects_every_question(runtime):
    seen = runtime(
        """async () => {
          runtime.send({ type: "edit", file: 404, changes: [[0, 0, "x"]] });
          const ask = () => runtime.ask("format", view()).catch(() => "rejected");
          return { ...log, answers: [await ask(), await ask()] };
        }"""
    )
    assert seen["answers"] == ["rejected", "rejected"]
    [reason] = seen["failures"]
    assert "Traceback" in reason


def test_a_worker_that_dies_in_silence_is_a_failure(runtime, tab):
    runtime("async (text) => { openText(text); await nextResults(); }", sitemap())
    tab.clock.install()
    tab.clock.run_for("05:00")
    assert runtime("log.failures") == []

    runtime("async (text) => { worker.terminate(); openText(text); }", sitemap())
    tab.clock.run_for("05:00")
    assert runtime("log.failures") == ["Python has not answered for 60 seconds."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        pytest.param("pyodide.asm.js", None, id="no script"),
        pytest.param("library.zip", None, id="no standard library"),
        pytest.param("pyodide.asm.wasm", as_text(b"not gzip"), id="damaged"),
        pytest.param("pyodide.asm.wasm", pack(b"\0asm?"), id="refused by the browser"),
    ],
)
def test_a_broken_payload_fails_rather_than_hangs(tab, built_page, tmp_path, name, content):
    page = tmp_path / "index.html"
    page.write_text(with_payload_file(built_page.read_text("utf-8"), name, content), "utf-8")
    # With its clock stopped, the runtime cannot get there by giving up on a silent worker.
    tab.clock.install(time=0)
    tab.clock.pause_at(3600)
    tab.goto(page.as_uri())
    expect_state(tab, "failed")


def test_the_editor_takes_input_before_the_runtime_has_arrived(tab, built_page):
    html = built_page.read_bytes()
    rest_wanted = threading.Event()

    class Slow(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            cut = html.index(b'data-payload="')
            self.wfile.write(html[:cut])
            rest_wanted.wait(PATIENCE_MS / 1000)
            self.wfile.write(html[cut:])

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Slow) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            tab.goto(f"http://127.0.0.1:{server.server_port}/", wait_until="commit")
            tab.get_by_test_id("editor").get_by_role("textbox").fill(sitemap())
            expect_state(tab, "loading")
        finally:
            rest_wanted.set()
            server.shutdown()
        expect_state(tab, "ready")
    expect(tab.get_by_test_id("entries")).to_have_attribute("data-value", "1")
    expect(tab.get_by_test_id("errors")).to_have_attribute("data-value", "1")
