"""The built page in a tab of its own, used as a person would and timed by probe.js."""

from dataclasses import dataclass
from pathlib import Path

PROBE = Path(__file__).with_name("probe.js")
END_OF_ADDRESS = r"""(\]\]>)?</(\w+:)?(loc|link)>|(?<=\d)(\n|["']/>)"""
PATIENCE_MS = 120_000


@dataclass
class Timing:
    """One action: how long it took in the page, and what the worker sent meanwhile."""

    ms: float
    start: float
    messages: list

    @property
    def check_ms(self):
        """From a file's bytes reaching the worker to the results leaving it."""
        results = (m for m in self.messages if m["type"] == "results")
        first = next(m for m in results if m["seen"].get("openBytes", 0) > self.start)
        return first["sent"] - first["seen"]["openBytes"]

    @property
    def wait_ms(self):
        """From the last key to the worker taking notice of it."""
        return self.messages[-1]["seen"]["edit"] - self.start

    @property
    def heap(self):
        return self.messages[-1]["heap"]


class Tab:
    def __init__(self, browser, path):
        self.page = browser.new_page(viewport={"width": 1440, "height": 900}, locale="en")
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(path=PROBE)
        self.page.goto(path.as_uri())
        self.start_ms = self.page.evaluate("probe.start.promise")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.close()

    def time(self, action, until="ready", **values):
        """Time `action` until the page shows `values`, or the worker sends that type of message."""
        self.page.evaluate(
            "async (goal) => { await probe.rest(); probe.arm(...goal); }", [values, until]
        )
        action()
        return Timing(**self.page.evaluate("probe.watch.promise"))

    def value(self, test_id):
        return int(self.page.get_by_test_id(test_id).get_attribute("data-value"))

    def open(self, path):
        # Otherwise the time would include letting go of the file before.
        self.page.get_by_test_id("load-example").click()
        chooser = self.page.get_by_test_id("file-input")
        return self.time(lambda: chooser.set_input_files(path), size=path.stat().st_size)

    def open_site(self, folder, files):
        """A folder with an index, which comes first, and so many files in all."""
        self.page.get_by_test_id("load-example").click()
        chooser = self.page.get_by_test_id("folder-input")
        timing = self.time(lambda: chooser.set_input_files(folder), kind="index")
        assert self.page.get_attribute("#files", "aria-rowcount") == str(files + 1)
        return timing

    def script_heap(self):
        """What the page's own thread holds, the editor's texts included, in bytes."""
        inspector = self.page.context.new_cdp_session(self.page)
        inspector.send("HeapProfiler.collectGarbage")
        usage = inspector.send("Runtime.getHeapUsage")
        return usage["usedSize"] + usage.get("backingStorageSize", 0)

    def place(self, share, pattern=END_OF_ADDRESS):
        self.page.evaluate("(where) => probe.place(...where)", [share, pattern])

    def press(self, *keys):
        """Time the last of some keys that follow each other without a pause."""
        return self.time(lambda: [self.page.keyboard.press(key) for key in keys])

    def paste(self, text):
        return self.time(lambda: self.page.evaluate("(text) => probe.paste(text)", text))

    def type_and_erase(self, text):
        return [self.press(key).ms for key in [*text, *["Backspace"] * len(text)]]
