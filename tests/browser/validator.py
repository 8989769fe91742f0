"""The page, as the tests use it."""

import gzip
import json
from pathlib import Path

from tests.samples import zipped

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "web/examples/passing.xml").read_text(encoding="utf-8")
NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
VIEW = "document.querySelector('[data-testid=editor] .cm-content').cmTile.root.view"
NO_WORKERS_WHILE_BROKEN = """
    window.Worker = class extends Worker {
        constructor(...details) {
            if (window.broken) throw new Error("No worker today");
            super(...details);
        }
    };
"""


def sitemap(*entries, root="urlset", entry="url"):
    """A file with one line for each entry, from line 3 on."""
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', f'<{root} xmlns="{NAMESPACE}">']
    lines += [f"<{entry}>{content}</{entry}>" for content in entries]
    return "\n".join([*lines, f"</{root}>", ""])


def index(*names):
    return sitemap(*map(loc, names), root="sitemapindex", entry="sitemap")


def loc(path):
    return f"<loc>https://example.com/{path}</loc>"


def bad_priorities(count):
    return sitemap(*(f"{loc(f'p{n}')}<priority>0,5</priority>" for n in range(count)))


COMMA = "<priority>0,5</priority>"
SHOP = {
    "robots.txt": "User-agent: *\nDisallow: /cart\nSitemap: https://example.com/sitemap.xml\n",
    "sitemap.xml": index("blog/sitemap.xml", "pages.xml", "shop/sitemap.xml.gz"),
    "pages.xml": sitemap(loc("about"), loc("cart")),
    "blog/sitemap.xml": sitemap(*(loc(f"blog/{n}") + COMMA for n in (0, 1, 2, "3&x"))),
    "shop/sitemap.xml.gz": gzip.compress(
        sitemap(
            *(f"{loc(f'shop/{n}')}<lastmod>2024-05-0{n + 1}</lastmod>{COMMA}" for n in range(8))
        ).encode()
    ),
}


class Validator:
    def __init__(self, page):
        self.page = page
        self.keyboard = page.keyboard
        self.editor = page.get_by_test_id("editor").locator(".cm-content")
        self.findings = page.get_by_test_id("findings")
        self.verdict = page.locator("#verdict-title")
        self.notice = page.locator("#notice")
        self.names = page.locator("#files bdi")
        self.errors = []
        self.requests = []
        page.context.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))

    @property
    def state(self):
        return self.page.locator("html").get_attribute("data-state")

    def wait(self, state="ready"):
        self.page.wait_for_selector(f"html[data-state={state}]", state="attached")

    def values(self, *test_ids):
        """The raw values, once they belong to the current text."""
        self.wait()
        found = [self.page.get_by_test_id(name).get_attribute("data-value") for name in test_ids]
        return [int(value) if value.isdigit() else value for value in found]

    def rules(self):
        self.wait()
        groups = self.findings.locator("[data-rule]")
        return groups.evaluate_all("groups => groups.map((group) => group.dataset.rule)")

    def group(self, rule):
        self.wait()
        return self.findings.locator(f"[data-rule={rule}]")

    @property
    def text(self):
        return self.page.evaluate(f"{VIEW}.state.doc.toString()")

    @property
    def selected(self):
        return self.page.evaluate(
            f"(({{state}}) => state.sliceDoc(state.selection.main.from, state.selection.main.to))"
            f"({VIEW})"
        )

    def put_cursor_before(self, text):
        place = f"""(text) => {{
            const view = {VIEW};
            view.dispatch({{ selection: {{ anchor: view.state.doc.toString().indexOf(text) }} }});
            view.focus();
        }}"""
        self.page.evaluate(place, text)

    def press(self, *keys):
        for key in keys:
            self.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()

    def choose(self, item):
        """Pick an item from whichever menu has it."""
        menu = self.page.locator(".menu", has=self.page.get_by_text(item, exact=True))
        menu.locator("summary").click()
        self.click(item)

    def open(self, content, name="sitemap.xml"):
        self.open_set({name: content})

    def open_shop(self):
        self.open(zipped(SHOP), "shop.zip")

    def open_set(self, files, chooser="#file-input"):
        self.hand_over(files, chooser)
        self.wait()

    def hand_over(self, files, chooser):
        self.page.locator(chooser).set_input_files(
            [
                {"name": name, "mimeType": "application/xml", "buffer": as_bytes(content)}
                for name, content in files.items()
            ]
        )

    def paste(self, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.press("ControlOrMeta+v")

    @property
    def clipboard(self):
        self.notice.get_by_text("Copied").wait_for()
        return self.page.evaluate("navigator.clipboard.readText()")

    def download(self, action):
        """The name and the bytes of the file that an action downloads."""
        with self.page.expect_download() as started:
            action()
        return started.value.suggested_filename, started.value.path().read_bytes()

    def saved(self):
        return self.download(lambda: self.choose("Download the file"))[1]

    def report(self):
        return json.loads(self.download(lambda: self.choose("Findings as JSON"))[1])

    def would_ask(self):
        """Whether a reload would ask first."""
        return self.page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    def hold_the_worker(self):
        """Keep its answers back, as a long check does, until the returned function is called."""
        worker = self.page.workers[-1]
        hold = """() => {
            const post = postMessage.bind(self);
            const held = [];
            self.postMessage = (...message) => held.push(message);
            self.release = () => {
                self.postMessage = post;
                for (const message of held) post(...message);
            };
        }"""
        worker.evaluate(hold)
        return lambda: worker.evaluate("() => release()")

    def crash_the_worker(self):
        self.page.workers[-1].evaluate("() => { setTimeout(() => { throw new Error('Crash'); }); }")

    def open_options(self):
        self.page.locator("#options > summary").click()
        return self.page.get_by_role("textbox", name="The site’s robots.txt")


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content
