"""Signs only save time: with them and without them, a column gives the same."""

import random
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import pytest

import sitemapcore
from sitemapcore.engine.column_check import check_column
from sitemapcore.findings import WARNING, WHOLE, Rule
from sitemapcore.rules.values import addresses, date_fields, field, hints, languages, signs, video
from sitemapcore.rules.values.field import Context, Field
from sitemapcore.values.urls import Url
from tests.samples import NOW, SITE, index, links, text_sitemap, url, urlset

FIELDS = {
    name: checked
    for module in (addresses, date_fields, field, hints, languages, video)
    for name, checked in vars(module).items()
    if isinstance(checked, Field)
}
every_field = pytest.mark.parametrize("checked", FIELDS.values(), ids=FIELDS)
CONTEXTS = [Context(NOW), Context(NOW, f"{SITE}/tea/sitemap.xml", True, SITE)]


def values_in(text):
    content = re.findall(r">((?:<!\[CDATA\[.*?\]\]>|<!--.*?-->|[^<])+)</", text, re.DOTALL)
    return content + re.findall(r'="([^"]*)"', text) + re.findall(r"(?m)^[^<\n]+$", text)


CASES = filter(Path.is_file, Path(__file__).with_name("cases").glob("*/*"))
TEXTS = [path.read_text("utf-8", "replace") for path in CASES if path.suffix != ".expected"]
VALUES = sorted({value for text in TEXTS for value in values_in(text)})
ADDRESSES = [value for value in VALUES if value.startswith("http")]
TOKENS = sorted({token for value in VALUES for token in re.findall(r"%..|\w{1,12}|.", value)})
TOKENS += 8 * [
    *"/.?&=#%:;,-_ \t\r\n<>'\"[]{}$\0\1\2\ufffe\ufffd\ud800é",
    *("&amp;", "&#38;", "&#x20;", "&#0;", "&apos;", "&lt;", "<![CDATA[", "]]>", "<!--a-->"),
    *("%d8%a7", "%C3%A9", "%2e", "%2F", "%5b", "%41", "/../", "https://", ":443"),
]


def mutated(chance, values=VALUES):
    """A value of some case, with a few pieces of others put in."""
    value = chance.choice(values)
    for _ in range(chance.randrange(4)):
        at = chance.choice([len(value), chance.randint(0, len(value))])
        value = value[:at] + chance.choice(TOKENS) + value[at + chance.randrange(3) :]
    return value


def assert_same(checked, raws, context):
    given = raws.copy()
    with_signs, plain = (check_column(checked, raws, context, fast) for fast in (True, False))
    assert with_signs == plain, raws
    assert raws == given


@every_field
def test_every_value_of_every_case_gives_the_same_without_signs(checked):
    assert len(VALUES) > 800
    for value in VALUES:
        assert_same(checked, [value], CONTEXTS[0])
    for start in range(0, len(VALUES), 20):
        assert_same(checked, VALUES[start : start + 20], CONTEXTS[1])


@every_field
def test_random_values_give_the_same_without_signs(checked):
    chance = random.Random(1)
    for _ in range(600):
        raws = [mutated(chance) for _ in range(chance.choice([1, 2, 8]))]
        assert_same(checked, raws + raws[:1], chance.choice(CONTEXTS))


@pytest.mark.parametrize("name", [name for name, checked in FIELDS.items() if checked.canonical])
def test_random_addresses_give_the_same_without_signs(name):
    chance = random.Random(name)
    for _ in range(2_000):
        address = mutated(chance, ADDRESSES)
        if chance.random() < 0.3:
            address = re.sub(r"[][{}()$*]", lambda mark: quote(mark[0]), address)
        assert_same(FIELDS[name], [f"{SITE}/", address], chance.choice(CONTEXTS))


HOSTS = {Url(address).host for address in ADDRESSES}
LABELS = sorted({label for host in HOSTS for label in re.split("([.-])", host)})
LABELS += [
    *".........",
    "nil",
    "object-object",
    "stg",
    "uat",
    "preprod",
    "qa",
    "gz",
    "xyz",
    "a" * 64,
]
PREVIEWS = ["trycloudflare.com", "loca.lt", "lvh.me", "shopifypreview.com", "amplifyapp.com"]


def test_random_hosts_give_the_same_without_signs():
    chance, endings = random.Random(1), [*sorted(HOSTS), *PREVIEWS, *20 * ["com", "de", "co.uk"]]
    for _ in range(10_000):
        start = "".join(chance.choices(LABELS, k=chance.randrange(1, 4)))
        host = f"{start}.{chance.choice(endings)}" * chance.choice([1, 1, 1, 2])
        assert_same(addresses.PAGE, [f"http://{host}/"], CONTEXTS[0])


@pytest.fixture
def added_rule():
    """Has the words of a rule that exists. Whatever the test declares is taken back after it."""
    declared = field.DECLARED.copy()
    yield Rule("added", WARNING, "loc-error-page")
    # The list must not shrink, since its length tells the caches that it has changed.
    unused = field.Declared(field.CheckGroup(), print)
    field.DECLARED[len(declared) :] = [unused] * (len(field.DECLARED) - len(declared) + 1)


TEA = f"{SITE}/oolong"
VIDEO = (
    '<video xmlns="http://www.google.com/schemas/sitemap-video/1.1">'
    f"<thumbnail_loc>{TEA}.jpg</thumbnail_loc><title>a</title><description>b</description>"
    f"<content_loc>{TEA}.mp4</content_loc><player_loc>{TEA}</player_loc>"
    f'<uploader info="{TEA}">c</uploader></video>'
)
ATOM = '<feed xmlns="http://www.w3.org/2005/Atom"><entry>{}</entry></feed>'
# Each file, and how many of its addresses have the word.
PLACES = [
    (urlset(url(TEA)), 1),
    (index(f"{TEA}.xml"), 1),
    (text_sitemap("/a", TEA), 1),
    (urlset(url("/a", links(en="/a", da=TEA))), 1),
    (urlset(url("/a", f"<image:image><image:loc>{TEA}.jpg</image:loc></image:image>")), 1),
    (urlset(url("/a", VIDEO)), 4),
    (f'<rss version="2.0"><channel><item><link>{TEA}</link></item></channel></rss>', 1),
    (ATOM.format(f'<link href="{TEA}"/>'), 1),
    (ATOM.format(f'<link xml:base="{SITE}/" href="oolong"/>'), 1),
]


def times_raised(text):
    return [finding.rule for finding in sitemapcore.check(text, now=NOW).findings].count("added")


@pytest.mark.parametrize(
    "shown_by", [(), (signs.holds("o", "olong"),), (signs.path_holds("/", "oolong"),)]
)
def test_a_rule_added_as_one_function_fires_in_every_field_and_format(added_rule, shown_by):
    assert not any(times_raised(text) for text, _ in PLACES)

    @addresses.ADDRESS.check(*shown_by)
    def oolong(address, context):
        if "/oolong" in address.path:
            yield added_rule.at(WHOLE)

    assert [times_raised(text) for text, _ in PLACES] == [times for _, times in PLACES]


def test_a_rule_added_later_fires_on_values_that_were_remembered_as_fine(added_rule):
    text = urlset(url("/a", "<changefreq>never</changefreq>"))
    assert times_raised(text) == 0
    hints.CHANGEFREQ.check()(lambda text, context: [added_rule.at(WHOLE)])
    assert times_raised(text) == 1


def test_a_check_runs_once_on_each_value_that_shows_its_own_sign():
    checked, seen = Field(str), []
    checked.check(signs.holds("-", "a"))(lambda text, context: seen.append(("a", text)) or ())
    checked.check(signs.holds("-", "b"))(lambda text, context: seen.append(("b", text)) or ())
    check_column(checked, ["-a", "-b", "-c", "-a", "ab"], CONTEXTS[0], True)
    assert seen == [("a", "-a"), ("b", "-b")]


def test_a_plain_file_imports_no_list_of_domains():
    script = (
        f"import sys, sitemapcore; assert sitemapcore.check({urlset(url('/a'))!r}).valid;"
        "print(sorted({'idna', 'publicsuffixlist'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
