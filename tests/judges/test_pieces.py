"""What the engine relies on when it reads a text in parts."""

from random import Random

import pytest

from sitemapcore.reading.characters import may_hide_markup
from sitemapcore.reading.markup import read_piece
from sitemapcore.reading.sniff import sniff
from sitemapcore.reading.tokens import PEEK
from tests import documents
from tests.judges import slips, varied
from tests.samples import NAMESPACE

ROOT = f'<urlset xmlns="{NAMESPACE}">'


def outline(piece):
    return piece.length, piece.faults, piece.values, len(piece.entries)


def test_a_piece_is_the_same_wherever_the_text_is_divided():
    for seed in range(500):
        chance = Random(seed)
        text = documents.damaged(chance, slips.slipped(chance, varied.file(chance), 2))
        state = sniff(text, "sitemap.xml").state
        while not state.stopped and state.format.kind != "text":
            piece = read_piece(text, state, True)
            if piece.is_last or piece.state.stopped:
                break
            enough = piece.length + PEEK * piece.peeked
            assert outline(read_piece(text[:enough], state, enough > len(text))) == outline(
                piece
            ), text
            early = read_piece(text[: chance.randint(state.skip, enough)], state, False)
            assert early is None or outline(early) == outline(piece), text
            text, state = text[piece.length :], piece.state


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
