"""Links and grid text for rooms, points, margins, arrows and symbols."""

import random

import pytest

import tapa_engine as te
from tests.boards import outside_tapas_family
from tests.small_puzzles import is_well_formed, random_puzzle

OTHERS = outside_tapas_family()
ROOMS = "heyawake\n2 3\n1 - -\n- - 0\n1 1 2\n1 1 2\n"


@pytest.mark.parametrize("genre", OTHERS, ids=lambda genre: genre.id)
def test_any_puzzle_travels_unchanged_and_no_shortened_link_opens(genre, seeds):
    chance, travelled = random.Random(genre.id), 0
    while travelled < max(1, seeds // 4):
        puzzle = random_puzzle(genre, chance.randint(1, 7), chance.randint(1, 7), chance)
        if is_well_formed(puzzle):
            travelled += 1
            link = te.dump(puzzle, "link")
            assert te.load(link) == te.load(te.dump(puzzle, "text")) == puzzle
            with pytest.raises(te.PuzzleError):
                te.load(link.removesuffix("/")[:-1])


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("canal/3/1/-10.+100", "1 3\n16 ? 256"),
        ("creek/2/1/06e", "1 2\n0 1 -\n4 - -"),
        ("yajikazu/3/1/42a910", "1 3\n2e - 16e"),
        ("hitori/3/1/z.-10", "1 3\n35 - 36"),
        ("curving/3/2/h0", "2 3\no - -\n- o -"),
        ("heyawake/3/2/a010", "2 3\n- 1 -\n- - 0\na a b\na a b"),
        ("guidearrow/3/1/11gd", "1 3\n* w -"),
        ("sashikabe/3/1/j3.", "1 3\ne 3 o"),
        ("nurimaze/3/1/o152", "1 3\ns - g\n1 2 3"),
        ("golemgrad/3/1/002", "1 3\no o 2"),
        ("hakoiri/3/1/023a", "1 3\nt s -\n1 1 1"),
        ("stitches/2/1/g1g2", "1 2\n1 -\n2\n1 2"),
    ],
)
def test_links_and_text_agree(link, text):
    puzzle = te.load(link)
    assert puzzle == te.load(text, link.partition("/")[0])
    assert te.dump(puzzle).removesuffix("/").endswith(f"?{link}")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("yajikabe\n2↓ 1> -\n- - -", "yajikabe\n2s 1e -\n- - -"),
        ("kurotto\n○ 1 -", "kurotto\no 1 -"),
        ("fobidoshi\n● × -", "fobidoshi\no x -"),
        ("lits\nAAAA\nBBBB", "lits\n2 4\n1 1 1 1\n2 2 2 2"),
        ("stitches\n1 1 -\n2\n\na b b", "stitches\n1 3\n1 1 -\n2\na b b"),
        (ROOMS.replace("0\n", "0\nRooms:\n"), ROOMS),
    ],
)
def test_other_spellings(typed, clean):
    assert te.load(typed) == te.load(clean)


@pytest.mark.parametrize(
    "text",
    [
        ROOMS.replace("2 3\n", ""),
        ROOMS.replace("0\n", "0\n\n"),
        ROOMS.replace("2 3\n", "").replace("0\n", "0\n\n"),
        ROOMS.replace(" ", "\t").replace("-", ""),
        ROOMS.replace(" ", ",").replace("0\n", "0\n,,\n"),
        "My puzzle\nHeyawacky\n2x3\n- 1 -\n- - 0\nkitchen kitchen hall\nkitchen kitchen hall",
    ],
)
def test_two_grids_as_people_write_them(text):
    assert te.load(text) == te.load(ROOMS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ROOMS.replace("1 - -", "1 1 -"), "second number"),
        (ROOMS.replace("1 - -", "5 - -"), "5 does not fit a room of 4 cells"),
        (ROOMS.rpartition("1 1 2")[0], "3 rows.*takes 4"),
        ("aqre/b/1/1/1", "flag “b”"),
        ("lits/d/4/1/0", "flag “d”"),
        ("lits/3/1/0", "cannot hold an L"),
        ("nurikabe/2/1/0g", "row 1, column 1, “0” is not a clue"),
        ("yajikabe\n1 2\n3 -", "“3” is not a clue of Yajikabe"),
        ("creek\n1 1\n- -\n- 5", "row 2, column 2, “5”"),
        ("guidearrow/2/1/31h", "off the board"),
        ("guidearrow\n1 2\n- e", "one star"),
        ("nurimaze\n1 2\ns -\n1 2", "one G"),
        ("golemgrad\n1 2\no -", "even number of circles"),
        ("usoone\n1 2\n1 -\n1 2", "no clue"),
        ("hamle\n1 2\n2 -", "leaves the board"),
        ("curving\n1 2\no o", "touches"),
    ],
)
def test_bad_givens_are_refused_with_their_cause(text, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.load(text)
