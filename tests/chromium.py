"""Chromium, started the same way for the tests and the benchmark."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from build import find_chromium


@contextmanager
def launched_chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium()) as chromium,
    ):
        yield chromium
