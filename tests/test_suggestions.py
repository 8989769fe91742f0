"""What holds for all suggestions: they use what the open files show, and make nothing worse."""

from random import Random

import pytest

from sitemapcore.operations.fix import fix
from tests.properties.invariants import opened, outcome, small_blocks
from tests.samples import (
    SITE,
    addresses,
    all_faults,
    checked,
    checked_set,
    fixed,
    index,
    link,
    tag,
    url,
    urlset,
)


def all_suggestions(group, kind):
    return kind != "removal"


def dated(*dates):
    return urlset(*(url(f"/{n}-{d[:2]}", tag("lastmod", d)) for n, d in enumerate(dates)))


def corrections(files, name):
    faults = all_faults(files.ledgers[files.documents[name]])
    return [fault.params.get("correction") for fault in faults if fault.rule.severity == "error"]


def relative(address, more=""):
    return tag("url", tag("loc", address), more)


def image(name):
    return tag("image:image", tag("image:loc", f"{SITE}/{name}.jpg"))


@pytest.mark.parametrize(
    ("dates", "meant"),
    [
        (["03.04.2026"], "2026-04-03"),
        (["3.4.2026 10:30"], "2026-04-03T10:30:00Z"),
        (["03.04.2026", "09/25/2026"], "2026-04-03"),
        (["03.04.2026", "09.25.2026"], "2026-03-04"),
        (["03/04/2026", "25.09.2026"], "2026-04-03"),
        (["03/04/2026", "25.09.2026", "09/25/2026"], "2026-03-04"),
    ],
)
def test_dots_are_day_first_and_slashes_follow_the_other_dates(dates, meant):
    assert corrections(checked_set({"a": dated(*dates)}), "a")[0] == meant


def test_another_open_file_shows_the_order_of_slashes():
    files = checked_set({"a": dated("03/04/2026"), "b": dated("09/25/2026")})
    assert corrections(files, "a") == ["2026-03-04"]
    files.close("b")
    files.work()
    assert corrections(files, "a") == [None]


@pytest.mark.parametrize("clue", ["25.09.2026", "25/09/2026", "25-09-2026 10:30"])
@pytest.mark.parametrize("name", ["a", "b"])
def test_taking_the_suggestion_for_one_date_leaves_that_for_another(clue, name):
    unsure = f"03{clue[2]}04{clue[2]}2026"
    files = checked_set({"a": dated(unsure), name: dated(clue, unsure)})
    document = files.documents[name]
    document.edit(all_faults(files.ledgers[document])[0].changes)
    files.work()
    assert corrections(files, "a") == ["2026-04-03"]


def test_the_order_goes_with_the_date_that_showed_it():
    files = checked_set({"a": dated("25/09/2026", "03/04/2026")})
    document = files.documents["a"]
    document.edit([(0, document.length, dated("03/04/2026"))])
    files.work()
    assert corrections(files, "a") == [None]


@pytest.mark.parametrize(
    ("others", "robots", "meant"),
    [
        ({"i.xml": index("/a.xml")}, "", f"{SITE}/tea"),
        ({}, f"Sitemap: {SITE}/a.xml\nSitemap: https://example.org/b.xml", f"{SITE}/tea"),
        ({}, f"Sitemap: {SITE}/other.xml", f"{SITE}/tea"),
        ({}, f"Sitemap: {SITE}/b.xml\nSitemap: https://example.org/c.xml", None),
        ({"b.xml": urlset(url("/b"))}, "", None),
        ({}, "Sitemap: http://localhost/a.xml", None),
    ],
)
def test_an_index_or_robots_txt_gives_a_relative_address_its_host(others, robots, meant):
    files = checked_set({"a.xml": urlset(relative("/tea")), **others}, robots=robots)
    assert corrections(files, "a.xml") == [meant]


SPELLINGS = [
    *(f"{SITE}/{{}}",) * 4,
    "/{}",
    "./{}",
    "example.com/{}",
    "http://example.com/{}",
    "https://www.example.com/{}",
    "https://www.example.com//{}",
    "htps://example.com/{}",
    f"{SITE}//{{}}",
    f'{SITE}/{{}}"',
    f"{SITE}\\{{}}",
    f"{SITE}/{SITE}/{{}}",
    f"{SITE}/{{}}&lt;/loc&gt;",
    "&lt;loc&gt;/{}&lt;/loc&gt;&lt;/url&gt;",
    f"{SITE}/{{}}%3C/loc%3E",
]


def misspelt(chance):
    names = [chance.choice(["", "tea", "cake", "a/b", "pie"]) for _ in range(chance.randint(2, 9))]
    return [relative(chance.choice(SPELLINGS).format(name)) for name in names]


def repeats(document):
    listed = [address.meaning for address in addresses(document) if address.meaning]
    return len(listed) - len(set(listed))


def test_no_suggestion_makes_a_duplicate_or_keeps_a_tag():
    for seed in range(300):
        text = urlset(*misspelt(Random(seed)))
        files, document = opened(text)
        files.work()
        before = repeats(document)
        for fault in all_faults(files.ledgers[document]):
            if fault.kind == "suggested":
                twin = files.copy()
                twin.documents["file"].edit(sorted(fault.changes))
                twin.work()
                assert repeats(twin.documents["file"]) <= before, text
                assert "loc" not in fault.params["correction"].lower(), text
        list(fix(files, document, all_suggestions))
        assert repeats(document) <= before, text


def test_what_is_withdrawn_is_the_same_after_edits_as_in_a_fresh_check():
    for seed in range(100):
        chance = Random(seed)
        with small_blocks(100):
            files, document = opened(urlset(*misspelt(chance), *misspelt(chance)))
            for _ in range(4):
                files.work()
                value = chance.choice(addresses(document))
                document.edit([(*value.span, misspelt(chance)[0][10:-12])])
            edited = outcome(files, document)
        assert edited == outcome(*opened(document.text, shortcuts=False))


def test_an_entry_whose_address_is_listed_already_may_be_removed_instead():
    _, ledger = checked(urlset(relative("/a"), url("/a"), relative("/a", image("x"))))
    found = [(f.removes, f.params["listed"], f.params["line"]) for f in all_faults(ledger)]
    assert found == [("entry", f"{SITE}/a", 4), (None, f"{SITE}/a", 4)]


@pytest.mark.parametrize(("more", "meant"), [("", None), (image("x"), f"{SITE}/a")])
def test_only_a_supplement_may_get_an_address_that_another_sitemap_lists(more, meant):
    contents = {"a.xml": urlset(url("/a")), "b.xml": urlset(relative("/a", more), url("/b"))}
    files = checked_set({"i.xml": index("/a.xml", "/b.xml"), **contents})
    assert corrections(files, "b.xml") == [meant]


DANISH, TURKISH = link("da", f"{SITE}/da"), link("tr", f"{SITE}/tr")
MOBILE = f'<xhtml:link rel="alternate" media="handheld" href="{SITE}/m"/>'
CLIP = tag("video:video", tag("video:content_loc", f"{SITE}/clip.mp4"))


@pytest.mark.parametrize(
    ("first", "second", "is_removed"),
    [
        (DANISH, "", True),
        (DANISH + TURKISH, TURKISH, True),
        (image("x"), image("x"), True),
        (DANISH, TURKISH, False),
        (DANISH, DANISH.replace('"da"', '"sv"'), False),
        ("", MOBILE, False),
        ("", CLIP, False),
        (image("x"), image("y"), False),
        ("", f"<lastmod>2026-01-01{DANISH}", False),
    ],
)
def test_a_duplicate_is_removed_only_if_it_has_nothing_of_its_own(first, second, is_removed):
    text = urlset(url("/a", first), url("/a", second))
    after = fixed(text, lambda group, kind: group.rule == "loc-duplicate")
    assert after == (urlset(url("/a", first)) if is_removed else text)


@pytest.mark.parametrize("inside", [image("x"), tag("image:loc", f"{SITE}/x.jpg")])
def test_an_image_inside_an_address_is_moved_behind_it(inside):
    assert fixed(urlset(url(f"/a{inside}")), all_suggestions) == urlset(url("/a", image("x")))
