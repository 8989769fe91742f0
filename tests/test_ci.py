"""GitHub's annotations, and the pre-commit hook."""

import re
import tracemalloc
from pathlib import Path

import pytest

from sitemapcore import check
from sitemapcore.cli.hook import check_staged
from sitemapcore.report.annotations import as_github
from tests.command import write
from tests.samples import paths, url, urlset, zipped

GOOD = urlset(url("/a"))
WARNED = urlset(url("/a#top"))
BAD = urlset(url("/a", "<priority>2</priority>"))


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    top = tmp_path / "my repository"
    top.mkdir()
    monkeypatch.chdir(top)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    return top


def annotated(output):
    """The level, file, line and rule of each annotation."""
    return re.findall(r"^::(\w+) file=(.*?),line=(\d+),.*?title=([\w-]+)::", output, re.MULTILINE)


def test_the_first_finding_of_each_rule_comes_before_all_repeats(run):
    write("dist/a.xml", urlset(*(url(path, "<priority>2</priority>") for path in paths(12))))
    write("dist/b.xml", urlset(url("/b", "<changefreq>often</changefreq>"), url("/c#top")))
    assert annotated(run("check", "dist", "--format", "github").out) == [
        ("error", "dist/a.xml", "3", "priority-range"),
        ("error", "dist/b.xml", "3", "changefreq-invalid"),
        ("warning", "dist/b.xml", "4", "loc-fragment"),
        *(("error", "dist/a.xml", str(line), "priority-range") for line in range(4, 15)),
    ]


def test_repeats_do_not_wait_in_memory():
    report = check(BAD)
    findings = [report.findings[0]._replace(message="ğ" * 1_000)] * 1_000
    tracemalloc.start()
    try:
        size = sum(len(line.encode()) for line in as_github([(report, findings)]))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert size > 2_000_000 > 2 * peak


@pytest.mark.parametrize("root_is_known_by", ["workspace", ".git", ".git/HEAD"])
@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("dist", "web/dist/sitemap.xml"),
        ("./dist/", "web/dist/sitemap.xml"),
        ("../web/dist/sitemap.xml", "web/dist/sitemap.xml"),
        ("{top}/web/dist", "web/dist/sitemap.xml"),
        ("{top}/../link/web/dist", "web/dist/sitemap.xml"),
        ("./site.zip", "web/site.zip/en/sitemap.xml"),
        ("{top}/../outside.xml", "{top}/../outside.xml"),
        ("-", "-"),
    ],
)
def test_paths_start_at_the_root(run, repository, monkeypatch, root_is_known_by, given, expected):
    write("web/dist/sitemap.xml", BAD)
    write("web/site.zip", zipped({"en/sitemap.xml": BAD}))
    write("../outside.xml", BAD)
    Path("../link").symlink_to(repository)
    if root_is_known_by == "workspace":
        monkeypatch.setenv("GITHUB_WORKSPACE", str(repository))
        write("web/.git", "A submodule has this file.")
    else:
        write(root_is_known_by, "")
    monkeypatch.chdir("web")
    outcome = run("check", given.format(top=repository), "--format", "github", stdin=BAD.encode())
    assert [file for _, file, _, _ in annotated(outcome.out)] == [expected.format(top=repository)]


def looped(start, address, end):
    return urlset(start, f"<url><loc>{address}</loc></url>", end)


TEMPLATES = {
    "sitemap.xml": f"---\nlayout: null\n---\n{GOOD}",
    "windows/sitemap.xml": f"\ufeff---\r\n---\r\n{GOOD}",
    "liquid/sitemap.xml": looped("{%- for p in site.pages -%}", "{{ p.url }}", "{%- endfor -%}"),
    "django/sitemap.xml": looped("{% for url in urlset %}", "{{ url.location }}", "{% endfor %}"),
    "hugo/sitemap.xml": looped("{{- range .Pages }}", "{{ .Permalink }}", "{{ end }}"),
    "handlebars/sitemap.xml": looped("{{#each pages}}", "{{url}}", "{{/each}}"),
    "php/sitemap.xml": looped("<?php foreach ($all as $a): ?>", "<?= $a ?>", "<?php endforeach ?>"),
    "erb/sitemap.xml": looped("<% pages.each do |page| %>", "<%= page.url %>", "<% end %>"),
    "layouts/sitemap.xml": looped("", "{{ .Site.BaseURL }}", ""),
}


@pytest.mark.parametrize("name", TEMPLATES)
def test_the_hook_leaves_a_template_out_and_says_so(name, capsys):
    write(name, TEMPLATES[name])
    assert check_staged(["--strict", name]) == 0
    reason = "since a template is no sitemap until the site is built"
    assert capsys.readouterr() == ("", f"Not checked, {reason}: {name}\n")


@pytest.mark.parametrize(
    ("name", "text", "rule"),
    [
        ("public/sitemap.xml", BAD, "priority-range"),
        ("public/sitemap.xml", WARNED, "loc-fragment"),
        ("public/sitemap.xml", urlset(url("/a"), url("/{{ slug }}")), "loc-generator-slip"),
        ("public/sitemap.xml", urlset(url("/?q={%22a%22:1}")), "loc-illegal-char"),
        ("templates/sitemap.xml", BAD, "priority-range"),
    ],
)
def test_the_hook_checks_what_is_no_template(name, text, rule, capsys):
    write(name, text)
    write("sitemap.xml", TEMPLATES["sitemap.xml"])
    assert check_staged(["--strict", "sitemap.xml", name]) == 1
    assert set(re.findall(r"^(\S+):\d+:\d+: ", out := capsys.readouterr().out, re.M)) == {name}
    assert f"[{rule}]" in out


def test_the_hook_fails_on_a_file_that_it_cannot_read(capsys):
    assert check_staged(["sitemap.xml"]) == 2
    assert "sitemap.xml" in capsys.readouterr().err
