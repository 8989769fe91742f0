"""Seeded random sequences of what a user does, beside a plain model of what is then open."""

import io
import random
import zipfile
from itertools import count
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.validator import EXAMPLE, VIEW, loc, sitemap

HOSTS = ["example.com", "shop.example.com", "example.org"]
PAGE = "<!doctype html><html><body>Not found</body></html>"
NOT_SITEMAPS = ["www.example.net", "Couldn't fetch", "User-agent: *\nDisallow: /x\n", PAGE]
SHOWN = f"""() => [
    [...document.querySelectorAll("#site:not([hidden]) #files bdi")].map((bdi) => bdi.textContent),
    {VIEW}.state.doc.toString(),
    document.getElementById("url").value,
    document.getElementById("show-warning").checked,
]"""


class File(NamedTuple):
    """One version of an open file. All versions of a file have its number."""

    number: int
    name: str
    text: str
    # The text that it came with, if that is nobody's work or is also on the disk.
    harmless: str = ""
    is_on_disk: bool = False

    @property
    def is_placeholder(self):
        return not self.text or (self.text == self.harmless and not self.is_on_disk)

    @property
    def host(self):
        return next((host for host in HOSTS if f"<loc>https://{host}/" in self.text), None)


class State(NamedTuple):
    """What is open after an undo step. The last of the files is in the editor."""

    site: int
    files: tuple[File, ...]
    # The host of the site's last sitemap and the address option that it had, once there was one.
    owner: tuple[str | None, str] | None = None
    overwritten: File | None = None


class User:
    """Does things in the page, and keeps the model in step."""

    def __init__(self, tool, seed):
        self.tool, self.random, self.numbers = tool, random.Random(seed), count(1)
        self.states, self.at = [State(0, (File(0, "sitemap.xml", EXAMPLE, EXAMPLE),))], 0
        self.urls, self.hides_warnings, self.saved = {0: ""}, set(), set()

    @property
    def state(self):
        return self.states[self.at]

    @property
    def active(self):
        return self.state.files[-1]

    @property
    def owner(self):
        own = [file for file in self.state.files if not file.is_placeholder]
        if not own:
            return self.state.owner
        return own[0 if self.active.is_placeholder else -1].host, self.urls[self.state.site]

    def step(self, state):
        self.states[self.at + 1 :] = [state]
        self.at += 1

    def change(self, *files, overwritten=None):
        self.step(State(self.state.site, files, self.owner, overwritten))

    def start_site(self, file):
        url, site = self.urls[self.state.site], next(self.numbers)
        self.urls[site] = "" if self.owner and self.owner[1] == url else url
        self.step(State(site, (file,)))

    def new_sitemap(self):
        number, host = next(self.numbers), self.random.choice(HOSTS)
        text = sitemap(loc(f"{number}?a&b")).replace("example.com", host)
        return File(number, f"{number}.xml", text, text, is_on_disk=True)

    def paste(self, file=None):
        file = file or self.new_sitemap()._replace(harmless="", is_on_disk=False)
        self.random.choice([self.tool.editor, self.tool.verdict]).focus()
        self.tool.paste(file.text)
        if self.owner and (not file.host or self.owner[0] in (None, file.host)):
            self.change(*self.state.files[:-1], file._replace(name=self.active.name))
        else:
            self.start_site(file._replace(name="sitemap.xml"))

    def paste_something_else(self):
        text = self.random.choice(NOT_SITEMAPS) if self.active.is_placeholder else PAGE
        self.paste(File(next(self.numbers), "", text, text))

    def type(self):
        comment = f"<!--{next(self.numbers)}-->"
        # Only an editor that has the focus moves the browser's own caret at once.
        self.tool.page.evaluate(f"{VIEW}.focus()")
        self.tool.page.evaluate(
            f"{VIEW}.dispatch({{selection: {{anchor: {len(self.active.text)}}}}})"
        )
        self.tool.keyboard.insert_text(comment)
        edited = self.active._replace(text=self.active.text + comment)
        self.step(self.state._replace(files=(*self.state.files[:-1], edited), overwritten=None))

    def delete_all(self):
        if self.active.text:
            self.tool.editor.press("ControlOrMeta+a")
            self.tool.press("Backspace")
            emptied = self.active._replace(text="")
            self.change(*self.state.files[:-1], emptied, overwritten=self.active)

    def open(self):
        file = self.new_sitemap()
        self.tool.open(file.text, file.name)
        self.start_site(file)

    def add(self):
        file, others = self.new_sitemap(), self.state.files
        self.tool.open_set({file.name: file.text}, "#add-input")
        if not self.owner:
            self.start_site(file)
        else:
            is_alone = len(others) == 1 and self.active.is_placeholder
            self.change(*(() if is_alone else others), file)

    def clear(self):
        self.tool.click("Clear")
        self.start_site(File(next(self.numbers), "sitemap.xml", ""))

    def give_options(self):
        address = f"https://example.com/{next(self.numbers)}.xml"
        self.tool.page.locator("#url").fill(address)
        self.tool.page.locator("#show-warning").uncheck()
        self.urls[self.state.site] = address
        self.hides_warnings.add(self.state.site)

    def fix(self):
        files = [
            file._replace(text=file.text.replace("a&b", "a&amp;b")) for file in self.state.files
        ]
        if files != [*self.state.files]:
            self.tool.page.get_by_test_id("fix-all").click()
            self.change(*files)

    def undo(self):
        if self.at > 0:
            self.tool.click("Undo")
            self.at -= 1

    def redo(self):
        if self.at + 1 < len(self.states):
            self.tool.click("Redo")
            self.at += 1

    def save(self):
        tool, own = self.tool, [file for file in self.state.files if not file.is_placeholder]
        item = "#download" if len(self.state.files) == 1 else "#download-all"
        press = lambda: tool.page.locator(item).dispatch_event("click")  # noqa: E731
        if not own:
            press()
            expect(tool.notice).to_contain_text("nothing of yours to save")
        elif len(self.state.files) == 1:
            assert tool.download(press)[1].decode() == self.active.text
        else:
            archive = zipfile.ZipFile(io.BytesIO(tool.download(press)[1]))
            members = [(name, archive.read(name).decode()) for name in archive.namelist()]
            assert members == [(file.name, file.text) for file in own]
        self.saved.update(own)

    @property
    def has_unsaved_work(self):
        """In the open files, in the last version of any file, or in an overwritten version."""
        last = {file.number: file for state in self.states for file in state.files}
        overwritten = filter(None, (state.overwritten for state in self.states))
        versions = {*self.state.files, *last.values(), *overwritten} - self.saved
        return any(file.text not in ("", file.harmless) for file in versions)

    def check(self):
        site, files, *_ = self.state
        names = [file.name for file in files] if len(files) > 1 else []
        self.tool.wait()
        shown = self.tool.page.evaluate(SHOWN)
        assert shown == [names, self.active.text, self.urls[site], site not in self.hides_warnings]
        assert self.tool.would_ask() == self.has_unsaved_work


# Saving and undoing come often, so that there are many moments without unsaved work.
ACTIONS = {
    User.paste: 2,
    User.paste_something_else: 2,
    User.type: 2,
    User.delete_all: 1,
    User.open: 2,
    User.add: 2,
    User.clear: 1,
    User.give_options: 2,
    User.fix: 2,
    User.undo: 6,
    User.redo: 2,
    User.save: 5,
}


@pytest.mark.parametrize("seed", range(3))
def test_the_page_follows_the_model_and_undo_leads_back_to_the_start(fresh, seed):
    user = User(fresh, seed)
    fresh.open_options()
    for action in user.random.choices([*ACTIONS], [*ACTIONS.values()], k=60):
        print(action.__name__)
        action(user)
        user.check()
    while user.at > 0:
        user.undo()
        user.check()
    expect(fresh.button("Undo")).to_be_disabled()
