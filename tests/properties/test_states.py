"""What holds for the states of any site, tried on generated ones."""

import csv
import io
import json
import random
import tarfile
from collections import Counter
from contextlib import suppress

import pytest

from sitemapcore import check_site, create, entries
from sitemapcore.bridge.unlisted import unlisted_pages
from sitemapcore.engine.fileset import Options
from sitemapcore.inputs.opening import open_site
from tests.command import write
from tests.generated_sites import generated_site
from tests.samples import SITE, url, urlset, zipped

pytestmark = pytest.mark.usefixtures("empty_folder")
every_site = pytest.mark.parametrize("seed", range(60))

STATE_RULES = ("page-", "robots-blocks-url")


def states_of(site, host):
    return {entry.address: entry.state for entry in entries(site, host=host)}


def write_folder(files):
    for name, content in files.items():
        write(f"dist/{name}", content)


@every_site
def test_each_address_has_the_state_that_it_was_made_with(seed):
    files, states, host = generated_site(seed)
    assert states_of(files, host) == states
    assert +Counter(check_site(files, host=host).pages) == Counter(states.values())


@every_site
def test_findings_and_verdict_follow_from_the_states(seed):
    files, states, host = generated_site(seed)
    result, counts = check_site(files, host=host), Counter(states.values())
    about_pages = [f for f in result.findings if f.rule.startswith(STATE_RULES) and f.address]
    flagged = {finding.address for finding in about_pages if finding.severity != "info"}
    assert flagged == {a for a, state in states.items() if state not in ("indexable", "unchecked")}
    found, checked = counts["indexable"] + counts["elsewhere"], len(states) - counts["unchecked"]
    assert result.headline.startswith(f"{found} of {checked} " if checked > 1 else "The one ")
    assert (result.verdict == "failed") == (2 * found < checked)
    assert result.verdict != "passed" or set(counts) == {"indexable"}


@every_site
def test_the_commands_agree(run, seed):
    files, states, host = generated_site(seed)
    write_folder(files)
    given, result = ("dist", "--host", host), check_site(files, host=host)
    listed = json.loads(run("urls", *given, "--format", "json").out)
    assert {entry["address"]: entry["state"] for entry in listed} == states
    rows = csv.DictReader(io.StringIO(run("urls", *given, "--format", "csv").out[1:]))
    assert {row["loc"]: row["state"] for row in rows} == states
    status, out, _ = run("check", *given, "--format", "json")
    assert (json.loads(out)["pages"], json.loads(out)["verdict"]) == (result.pages, result.verdict)
    assert status == (result.verdict == "failed")
    assert result.headline in run("check", *given).out


@every_site
def test_a_folder_its_zip_and_its_tar_agree(seed):
    files, states, host = generated_site(seed)
    write_folder(files)
    write("site.zip", zipped(files))
    with tarfile.open("site.tar.gz", "w:gz") as archive:
        archive.add("dist")
    for site in ("dist", "site.zip", "site.tar.gz"):
        assert states_of(site, host) == states, site


@every_site
def test_create_lists_what_add_offers_and_all_of_it_is_indexable(seed):
    files, _, host = generated_site(seed)
    created = files | {"sitemap.xml": create(files, SITE, host=host).text.encode()}
    states = states_of(created, host)
    assert set(states.values()) == {"indexable"}
    only_home = files | {"sitemap.xml": urlset(url("/")).encode()}
    offered = unlisted_pages(open_site(only_home, Options(host=host))).values()
    assert {f"{SITE}/"}.union(*offered) == states.keys()


DAMAGES = {
    "zeroed": lambda content: bytes(len(content) or 1),
    "noise": lambda content: random.Random(len(content)).randbytes(300),
    "in UTF-16": lambda content: content.decode().encode("utf-16"),
    "half packed": lambda content: b"\x1f\x8b\x08\x00" + content,
    "after a conflict": lambda content: b"<<<<<<< HEAD\n" + content + b"\n=======\n>>>>>>> main\n",
    "after a stray byte": lambda content: b"\xff\n" + content,
}


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("seed", range(100, 130))
def test_damage_to_one_file_never_makes_a_site_pass(seed, damage):
    """The sites are small, so that one fault often is the only one."""
    files, _, host = generated_site(seed, most_pages=2)
    was_passed = check_site(files, host=host).verdict == "passed"
    for name, content in files.items():
        # Text before the head ends it, so that a crawler too ignores a canonical link.
        # Text in an empty page makes it a page.
        is_changed_for_crawlers = name.endswith(".html") and (
            b"canonical" in content or not content
        )
        if is_changed_for_crawlers and damage not in ("zeroed", "noise", "in UTF-16"):
            continue
        verdict = "refused"
        with suppress(ValueError):
            verdict = check_site(files | {name: DAMAGES[damage](content)}, host=host).verdict
        assert was_passed or verdict != "passed", name
