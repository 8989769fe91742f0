"""What a program can check of the page's licence notices. Their wording is checked by eye."""

import base64
import gzip
import html
import io
import json
import marshal
import re
from importlib.metadata import version
from zipfile import ZipFile

import pytest

import build

PYODIDE = build.WEB / "node_modules/pyodide"
COPIED = build.WEB / "build/licences"
OWN_TERMS = re.compile(rb"(?i)permission\s+(is\s+hereby|to use)|redistribution and use|SPDX-Lic")


@pytest.fixture(scope="module")
def page(built_page):
    return built_page.read_text("utf-8")


@pytest.fixture(scope="module")
def notices(page):
    text = html.unescape(re.search('<pre lang="en">(.*?)</pre>', page, re.S)[1])
    return text.split(f"\n\n{'#' * 40}\n\n")


def title(name):
    return (COPIED / f"{name}.txt").read_text("utf-8").partition("\n")[0]


def test_every_notice_has_a_title_and_a_text_with_its_origin(notices):
    for notice in notices:
        assert re.match(r"(.+\n)+\nOrigin: .*\d.*, .+\n\n\s*\S", notice), notice[:200]


def test_the_page_has_every_copied_notice(notices):
    for file in COPIED.iterdir():
        assert file.read_text("utf-8").strip() in notices, file.name


def test_the_page_has_a_notice_for_every_package(notices):
    scripts = json.loads((build.WEB / "package.json").read_text("utf-8"))["dependencies"]
    wheels = [
        wheel.name.split("-")[:2] for wheel in [build.WHEEL, *build.PAGE_WHEELS.glob("*.whl")]
    ]
    for name, number in [*scripts.items(), *wheels]:
        heading = re.compile(rf"{re.escape(name)} {re.escape(number)}[,\n]", re.I)
        assert any(map(heading.match, notices)), f"no notice names {name} {number}"


@pytest.mark.parametrize("package", ["micropip", "publicsuffixlist", "Pyodide"])
def test_what_is_under_the_mozilla_licence_says_where_its_source_is(notices, package):
    [notice] = [notice for notice in notices if notice.startswith(f"{package} ")]
    assert "Mozilla Public License" in notice
    assert "\nSource: https://" in notice


def test_the_copied_notices_are_for_the_versions_in_use():
    runtime = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    [micropip] = build.PAGE_WHEELS.glob("micropip-*.whl")
    in_use = {
        "pyodide": json.loads((PYODIDE / "package.json").read_text("utf-8"))["version"],
        "python": runtime["python"],
        "emscripten": runtime["platform"].removeprefix("emscripten_").replace("_", "."),
        "micropip-mousebender": micropip.name.split("-")[1],
        "iso-codes": version("pycountry"),
    }
    for name, number in in_use.items():
        assert number in re.findall(r"\d[\d.]+", title(name)), (
            f"See what version {number} is made of, and bring web/build/licences up to date."
        )


def test_modules_with_terms_of_their_own_have_a_notice(page, notices):
    """Bytecode has lost the comments in which the standard library states such terms."""
    packed = "".join(re.findall('data-payload="library.zip"[^>]*>([^<]*)', page))
    carried = ZipFile(io.BytesIO(gzip.decompress(base64.a85decode(packed.replace("~", "<")))))
    bundled = (path for path, *_ in marshal.loads(carried.read("modules.index")).values())
    compiled = {*bundled, *carried.namelist()}
    with ZipFile(PYODIDE / "python_stdlib.zip") as library:
        sources = [name for name in library.namelist() if f"{name}c" in compiled]
        with_terms = [name for name in sources if OWN_TERMS.search(library.read(name))]
    named = re.findall("^Module: (.+)", "\n".join(notices), re.M)
    covered = tuple(f"{module}." for module in named)
    assert with_terms
    assert [name for name in with_terms if not name.replace("/", ".").startswith(covered)] == []
