import pytest
from hypothesis import given

import tapa_engine as te
from tapa_engine.genres.tapa.notation import TAPA_CODEC
from tapa_engine.notation.codecs import Body
from tests.boards import SMALL, tapas

LINK = f"https://puzz.link/p?{SMALL}"


@pytest.mark.parametrize(
    ("token", "clue"),
    [
        ("0", (0,)),
        (".", (None,)),
        ("9", (1, 1, 1, 1)),
        ("a0", (None, None)),
        ("aj", (3, 1)),
        ("bl", (1, 1, 1)),
        ("cs", (None,) * 4),
    ],
)
def test_tokens_both_ways(token, clue):
    assert TAPA_CODEC.read(Body(token), 1) == {0: clue}
    assert TAPA_CODEC.write({0: clue}, 1) == token


def test_width_comes_first_and_long_gaps_are_split():
    puzzle = te.load("tapa/9/5/zz1j")
    assert (puzzle.rows, puzzle.cols, puzzle.clues) == (5, 9, (((4, 4), (1,)),))
    assert te.dump(puzzle, "link") == "https://puzz.link/p?tapa/9/5/zz1j"


def test_the_order_within_a_clue_is_kept_in_the_link_but_has_no_bearing():
    falling, rising = te.load("tapa/3/3/jajj"), te.load("tapa/3/3/ja9j")
    assert falling == rising
    assert hash(falling) == hash(rising)
    assert falling.clues == (((1, 1), (1, 3)),)
    assert te.dump(falling, "link").endswith("jajj")


@given(tapas(36))
def test_links_go_there_and_back_and_never_end_in_a_dot(puzzle):
    link = te.dump(puzzle, "link")
    assert te.load(link) == puzzle
    assert not link.endswith(".")


@pytest.mark.parametrize(
    "text",
    [
        SMALL,
        f"?{SMALL}",
        f"http://pzv.jp/p.html?type=player&{SMALL.replace('tapa', 'tapa_edit')}",
        f"https://example.org/2027/01/02/?{SMALL}#top",
        f"https://puzz.link/p?{SMALL.replace('tapa/', 'tapa/c/')}",
        *(f"{a}{LINK}{b}" for a, b in ["<>", "()", '""', "“”", "``", "**", "「」"]),
        f"Have a go at {LINK}. It is small!",
        f"Title\r\n\r\n{LINK}\r\n",
        f"[link]({LINK})",
        f"{LINK}&fbclid=12",
        f"\ufeff{LINK}\u200b",
        LINK.upper(),
        LINK.replace("/5", "%2F5").replace("/j", "%2Fj"),
        "https://example.org/out?url=" + LINK.replace("/", "%2F").replace("?", "%3F"),
    ],
)
def test_links_as_people_paste_them(text):
    assert te.load(text) == te.load(LINK)


@pytest.mark.parametrize(
    "ending", ["", "...", "…", "…3m", "...more", ". Good luck", ")", ", I think"]
)
def test_a_link_cut_short_never_opens(ending):
    for length in range(len("https://puzz.link/p?t"), len(LINK)):
        with pytest.raises(te.PuzzleError):
            te.load(LINK[:length] + ending)


def test_a_last_clue_that_is_a_question_mark_survives_without_its_slash():
    assert te.load("tapa/2/2/i.") == te.load("see tapa/2/2/i./ now")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK[:-3], "incomplete"),
        ("https://puzz.link/p?masyu/2/2/00", "masyu.* is not supported"),
        ("tapa/v:/2/2/j", "extra rules"),
        ("tapa/3/3/4n", "row 1, column 1.*corner has 3 neighbours"),
        ("tapa/3/3/jazj", "row 2, column 2.*5 5"),
        ("tapa/3/3/jd8j", "d8.*character 2"),
        ("tapa/101/5/z", "size limit is 100×100"),
        (f"tapa/{'9' * 5000}/5/z", "size limit"),
        ("tapa/0/5/z", "at least one"),
        ("x" * 1_000_001, "limit is 1 MB"),
        (" \n", "no puzzle"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_names_its_cause(text, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.load(text)
