"""Fixtures for the tests that need the built page or the command line."""

import pytest

import build
from tests.chromium import FRUGAL, launched_chromium
from tests.command import runner


@pytest.fixture(scope="session")
def built_page():
    """The path of `dist/index.html`, built from the working tree. The wheel lies beside it."""
    build.build_if_stale()
    return build.PAGE


@pytest.fixture(scope="session")
def browser():
    with launched_chromium(FRUGAL) as chromium:
        yield chromium


@pytest.fixture
def run(capsysbinary, monkeypatch):
    return runner(capsysbinary, monkeypatch)


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
