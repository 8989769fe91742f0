"""`sitemapcore explain`, and the search that it shares with the page."""

import re
from itertools import product

import pytest

from sitemapcore.reading import search_console
from sitemapcore.reference.articles import articles
from sitemapcore.reference.search import search
from sitemapcore.wording.catalogue import LANGUAGES
from tests.command import assert_refused, runner

PASTES = [
    '"{}"',
    "“{}.”",
    "« {} »",
    "Status: {}",
    "Sitemap can be read, but has errors\n{}\n1 instance\nExamples\nLine 12",
    "Last read1/2/27{}3 instances",
]
RESPELLINGS = [
    str,
    str.upper,
    str.lower,
    lambda text: text.replace("'", "’"),
    lambda text: text.replace("'", ""),
    lambda text: text.replace("n't", " not").replace("Ca not", "Cannot"),
    lambda text: text.replace(" ", " \r\n\u00a0"),
]


@pytest.fixture
def run(capsysbinary, monkeypatch):
    return runner(capsysbinary, monkeypatch)


@pytest.mark.parametrize(
    "message", search_console.messages().values(), ids=lambda message: message.id
)
def test_a_message_is_known_however_it_is_pasted(message):
    # A status is not tried beside "has errors", a status too: Search Console shows only one.
    pastes = [paste for paste in PASTES if not (message.is_status and "has errors" in paste)]
    for wording, paste, respell in product(message.wordings, pastes, RESPELLINGS):
        query = paste.format(respell(wording))
        found = search(query, "en")
        assert found.messages[0].id == message.id, query
        assert found.ids[: len(message.leads_to)] == message.leads_to, query


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("Invalid date", "lastmod-format"),
        (
            "Sitemap can be read, but has errors. Invalid date. An invalid date was found. Please "
            "fix the date or formatting before resubmitting. Line 12 Parent tag: url Tag: lastmod",
            "lastmod-format",
        ),
        ("Invalid date Parent tag: video Tag: publication_date", "video-date"),
        ("Your Sitemap appears to be an HTML page. Please use a supported…", "file-not-sitemap"),
        ("This url is not allowed for a Sitemap at this location", "scope-origin"),
        ("This required tag is missing", "loc-missing"),
        ("Missing XML tag Line 2 Parent tag: urlsetTag: url", "no-entries"),
        ("Invalid tag value. Parent tag: url Tag: priority Value: 0,5", "priority-invalid"),
        ("Incorrect namespace Expected: http://www.w3.org/1999/xhtml", "extension-namespace-wrong"),
        ("Sitemap contains urls which are blocked by robots.txt", "robots-blocks-url"),
        ("Couldn't fetch Sitemap could not be read General HTTP error", "http-error"),
        ("URLs not accessible. HTTP Error: 404", "urls-not-accessible"),
        ("Type: Unknown Status: Couldn't fetch Discovered pages 0", "couldnt-fetch"),
        ("file size error", "file-too-large"),
        ("sitemap.xml:3:9: error: Not a number. [priority-invalid]", "priority-invalid"),
        ("duplicate", "loc-duplicate"),
        ("&", "xml-bare-ampersand"),
        ("Durum: GETİRİLEMEDİ", "couldnt-fetch"),
        ("SITE HARITASI OKUNAMADI", "couldnt-fetch"),
        ("GEÇERSİZ TARİH.", "lastmod-format"),
        ("gecersiz url", "loc-not-absolute"),
        ("”Kunne ikke hentes”", "couldnt-fetch"),
        ("Sitemap kunne ikke laeses", "couldnt-fetch"),
        ("Ugyldig dato", "lastmod-format"),
        ("Webadressen er ikke tilladt", "scope-origin"),
        ("RÆKKEFØLGE", "element-order"),
        ("Soft 404", "soft-404"),
        ("Server error (5xx)\tWebsite\tNot Started\t37", "server-error"),
        ("Discovered – currently not indexed", "discovered-not-indexed"),
        ("Tarandı — şu anda dizine eklenmiş değil", "crawled-not-indexed"),
        ("Crawlet, endnu ikke indekseret", "crawled-not-indexed"),
        ("No referring sitemaps detected", "no-referring-sitemap"),
        ("Invalid sitemap address", "invalid-sitemap-address"),
        ("Indexed, not submitted in sitemap", "page-not-listed"),
        ("URL is on Google Indexed, not submitted in sitemap", "page-not-listed"),
        ("Excluded by ‘noindex’ tag", "page-noindex"),
        ('"noindex" etiketi tarafından hariç tutuldu', "page-noindex"),
        (
            "URL is not on Google. Page is not indexed: Soft 404. Sitemaps: No referring sitemaps "
            "detected. Temporary processing error",
            "soft-404",
        ),
        # The words around the tags' names are our own; Google's are not known.
        ("Geçersiz bir tarih bulundu. Lütfen düzeltip yeniden gönderin.", "lastmod-format"),
        ("Geçersiz tarih Üst etiket: video Etiket: publication_date", "video-date"),
        ("Geçersiz etiket değeri Üst etiket: url Etiket: priority", "priority-invalid"),
        (
            "Site haritası okunabiliyor, ancak hataları var XML etiketi eksik Üst etiket: urlset",
            "no-entries",
        ),
        ("Ugyldig dato Overordnet tag: news Tag: publication_date", "news-date"),
        ("Ugyldig tagværdi Linje 404 Tag: priority Værdi: 0,5", "priority-invalid"),
        ("Manglende XML-tag Overordnet tag: image Tag: loc", "image-loc"),
        ("Forkert navneområde http://www.w3.org/1999/xhtml", "extension-namespace-wrong"),
        ("Dit sitemap ser ud til at være en HTML-side. Brug et andet format.", "file-not-sitemap"),
        ("my sitemap looks like plain text", "looks-like-text"),
        ("Site haritam düz metin gibi görünüyor", "looks-like-text"),
        ("mit sitemap ligner almindelig tekst", "looks-like-text"),
        ("Why are my pages not on Google?", "not-on-google"),
        ("sitem Google'da çıkmıyor", "not-on-google"),
        ("nogle sider mangler i mit sitemap", "page-not-listed"),
        ("my sitemap gives 403", "http-error"),
        ("Webadressen er ikke på Google", "not-on-google"),
        ("sitemap is blank", "stylesheet-other-origin"),
        ("my sitemap shows localhost", "loc-non-public-host"),
        ("site haritam güncellenmiyor", "out-of-date"),
        ("error on line 7 at column 52: EntityRef: expecting ';'", "xml-bare-ampersand"),
        ("redirect", "page-redirects"),
    ],
)
def test_the_most_likely_article_comes_first(query, first, language):
    found = search(query, language)
    assert (found.is_match, found.ids[0]) == (True, first)


def test_a_longer_message_is_not_also_taken_for_the_shorter_one_in_it():
    found = search("Invalid URL in sitemap index file: incomplete URL", "en")
    assert [message.id for message in found.messages] == ["incomplete-url"]


def test_a_message_is_called_by_the_name_that_was_pasted(run):
    assert run("explain", "missing video title").out.startswith("“Missing video title”: ")


def test_every_message_of_a_paste_is_found():
    found = search("Has errors. Invalid URL 2 instances. Missing XML tag 1 instance", "en")
    assert [message.id for message in found.messages] == [
        "missing-tag",
        "invalid-url",
        "has-errors",
    ]


def test_ids_come_before_titles_and_titles_before_prose():
    ids = search("host", "en").ids
    assert ids.index("mixed-hosts") < ids.index("loc-bad-authority") < ids.index("scope-origin")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_id_and_title_finds_its_article(language):
    for id, article in articles(language).items():
        assert search(id, language).ids[0] == id
        assert id in search(article.title, language).ids[:3], article.title


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("Google says that my compressed file stays shut", "file-compression"),
        ("lastmod-formt", "lastmod-format"),
    ],
)
def test_what_is_nearly_known_gets_a_guess(query, first):
    found = search(query, "en")
    assert (found.is_match, found.ids[0]) == (False, first)


@pytest.mark.parametrize("language", LANGUAGES)
def test_explain_prints_all_of_every_article(run, language):
    for id, article in articles(language).items():
        status, out, err = run("explain", id, "--lang", language)
        assert (status, err) == (0, "")
        assert out.startswith(id)
        parts = (part for section in article.sections for item in section.items for part in item)
        for part in (article.title, *parts):
            assert " ".join(part.split()) in " ".join(out.split())


def test_explain_takes_a_message_as_one_argument_or_several(run):
    status, out, _ = outcome = run("explain", "Invalid", "date.")
    assert outcome == run("explain", "“invalid date”")
    assert status == 0
    assert re.match(r"“Invalid date”: .*\n\nlastmod-format \(error\)", out)
    assert "\n  lastmod-impossible: Impossible date\n" in out


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "message",
    [
        *("Couldn't fetch", "Sitemap could not be read", "General HTTP error", "HTTP error 503"),
        *("URLs not accessible", "URLs not followed", "Temporary error", "Thumbnail too small"),
    ],
)
def test_a_message_that_needs_the_network_gets_steps(run, message, language):
    status, out, _ = run("explain", message, "--lang", language)
    assert status == 0
    assert re.findall(r"^  (\d)\. ", out, re.MULTILINE)[:3] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("id", "near"),
    [
        ("xml-malformed.tag", "xml-malformed"),
        ("priority-rnge", "priority-range"),
        ("loc-dup", "loc-duplicate"),
    ],
)
def test_an_unknown_id_is_refused_with_those_near_it(run, id, near):
    outcome = run("explain", id)
    assert_refused(outcome, f"There is no rule “{id}”")
    assert f"Perhaps you mean\n  {near}: " in outcome.err


@pytest.mark.parametrize(
    "query", ["my cat is on fire", "?!", "", "no-such-rule", "qq " * 500_000], ids=len
)
def test_no_match_gives_advice(run, query):
    assert_refused(run("explain", query), "Try one or two words")
