"""What the engine relies on when it reads a text in parts."""

from random import Random

import pytest

from sitemapcore.reading.characters import may_hide_markup
from sitemapcore.reading.markup import first_pieces
from sitemapcore.reading.sniff import sniff
from sitemapcore.reading.tokens import PEEK
from tests import documents
from tests.judges import slips, varied
from tests.samples import NAMESPACE

ROOT = f'<urlset xmlns="{NAMESPACE}">'


def outline(pieces):
    return [(piece.length, piece.faults, piece.values, len(piece.entries)) for piece in pieces]


def read_piece(text, state, final):
    return first_pieces(text, state, final)[-1]


def test_a_piece_is_the_same_wherever_the_text_is_divided():
    for seed in range(500):
        chance = Random(seed)
        text = documents.damaged(chance, slips.slipped(chance, varied.file(chance), 2))
        state = sniff(text, "sitemap.xml").state
        while not state.stopped and state.format.kind != "text":
            pieces = first_pieces(text, state, True)
            last, length = pieces[-1], sum(piece.length for piece in pieces)
            if last.is_last or last.state.stopped:
                break
            enough, expected = length + PEEK * last.peeked, outline(pieces)
            assert outline(first_pieces(text[:enough], state, enough > len(text))) == expected, text
            early = first_pieces(text[: chance.randint(state.skip, enough)], state, False)
            assert outline(early) in ([], expected), text
            text, state = text[length:], last.state


@pytest.mark.parametrize(
    "entry",
    [
        "<url><loc>a</url>",
        "<url><loc>a</loc>",
        "<url><loc>a",
        "<url>a</loc></url>",
        "<loc>a</loc></url>",
        "<url><loc>a<loc></url>",
        "<url><loc>a</lok></url>",
        "<url><loc>a</loc</url>",
        "<url><url><loc>a</loc></url>",
        "<url></loc>a</loc></url>",
        "<url><loc/>a</loc></url>",
        "<url><loc>a</loc></loc></url>",
        "<url><loc>a</loc><lastmod></url>",
        "<url><loc>a<lastmod></loc>b</lastmod></url>",
    ],
)
def test_a_slip_in_a_template_is_read_once(entry):
    state = read_piece(f"{ROOT}<url></url>", sniff(ROOT, "").state, False).state
    # The first slip may teach the reader what to expect of the others.
    state = read_piece(f"\n{entry}" * 20, state, False).state
    piece = read_piece(f"\n{entry}" * 20, state, False)
    assert piece.faults and piece.mended and piece.reusable and piece.state == state


def test_entries_that_all_lack_their_end_tags_are_soon_read_one_at_a_time():
    entry = "\n<url><loc>a</loc>"
    state = read_piece(ROOT + entry * 20, sniff(ROOT, "").state, False).state
    piece = read_piece(f"{entry}\n<url><loc>", state, False)
    assert piece.length == len(entry) and piece.reusable and piece.state == state


def test_values_that_a_mended_piece_is_no_model_for():
    assert not may_hide_markup("https://example.com/\0<![CDATA[https://example.com/]]>")
    for value in ("https://example.com//loc>", "<![CDATA[a</loc><![CDATA[b]]>", "![CDATA[a]]>"):
        assert may_hide_markup(value)
