"""Grids from spreadsheets and other programs: the same puzzle, or an error, and never another."""

import random
from urllib.parse import quote

import pytest

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.play.identifying import genres_with_one_answer
from tapa_engine.tasks import finish
from tapa_web.files import text_of_file
from tests.small_puzzles import is_well_formed, random_puzzle

ISLANDS = "- - 2 -\n- - - -\n3 - - -\n"
NURIKABE = te.load(ISLANDS, "nurikabe")
HITORI = te.load("hitori/3/2/112323")
ROOMS = te.load("heyawake\n2 3\n1 - -\n- - 0\n1 1 2\n1 1 2")
SLIPS = ["#REF!", "#N/A", "#DIV/0!", "1-3", "3-Jan", "Jan-03", "2024-01-03", "1/3/24", "TRUE", "x"]
SLIPS += ["03-Mär", "03-ene", "#ЗНАЧ!", "#Error", "ERROR", "TBD"]


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
def test_a_row_with_a_bad_cell_is_reported_wherever_it_lies(slip, separator):
    for row, col in ((0, 0), (0, 3), (2, 0), (2, 2), (1, 1)):
        cells = [["-" * (separator == " ")] * 4 for _ in range(3)]
        cells[1][2], cells[row][col] = "2", slip
        with pytest.raises(te.PuzzleError, match=f"row {row + 1}, column {col + 1}, "):
            te.load("\n".join(map(separator.join, cells)), "nurikabe")


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_our_own_text_comes_back_from_one_cell_up(genre, seeds):
    chance, travelled = random.Random(genre.id), 0
    for rows, cols in [(r, c) for r in (1, 2, 3, 4, 9) for c in (1, 2, 3, 9)] * max(1, seeds // 8):
        try:
            puzzle = random_puzzle(genre, rows, cols, chance)
        except te.PuzzleError:
            continue
        if is_well_formed(puzzle):
            travelled += 1
            assert te.load(te.dump(puzzle, "text")) == puzzle, te.dump(puzzle, "text")
    assert travelled


@pytest.mark.parametrize(
    ("text", "genre", "puzzle"),
    [
        (ISLANDS.replace("-", "0"), "nurikabe", NURIKABE),
        ("..2.\n....\n3...", "nurikabe", NURIKABE),
        ("..2.\n….\n3…", "nurikabe", NURIKABE),
        ("Sunday\n------\n..2.\n....\n3...", "nurikabe", NURIKABE),
        ("3 4\n--2-\n----\n3---\n", "nurikabe", NURIKABE),
        ("..\n2.", "nurikabe", te.load("nurikabe/2/2/h2g")),
        (f"Sunday's Nurikabe, no. 12\n{ISLANDS}", "kurotto", NURIKABE),
        (f"Treasure Island\n{ISLANDS}", "nurikabe", NURIKABE),
        (f"Island 4\n{ISLANDS}", "nurikabe", te.load(ISLANDS, "island")),
        (f"A Line Nurikabe\n{ISLANDS}", None, te.load(ISLANDS, "nurikabe-line")),
        (f"My Tapa\n{ISLANDS}", "tapa-line", te.load(ISLANDS, "tapa-line")),
        (f"{ISLANDS}More Tapa at my blog", "nurikabe", NURIKABE),
        (f"Like Kurotto but harder\n{ISLANDS}", "nurikabe", NURIKABE),
        (f"Author: Pata\nNurikabe\n{ISLANDS}", None, NURIKABE),
        (f"Island by Ann\n{ISLANDS}", "nurikabe", te.load(ISLANDS, "island")),
        ("No. 12,,,\n,,2,\n,,,\n3,,,\n(c) 2026,,,", "nurikabe", NURIKABE),
        ("#12,,,\n-,-,2,-\n-,-,-,-\n3,-,-,-", "nurikabe", NURIKABE),
        ("easy,,,\n,,2,\n,,,\n3,,,", "nurikabe", NURIKABE),
        ("1,1,2,\n3,2,3,\n", "hitori", HITORI),
        ("112\n323", "hitori", HITORI),
        ("3x2:112323", "tapa", HITORI),
        ("2\n\n1 1\n2 1", "hitori", te.load("hitori/2/2/1121")),
        ("1..\n..0\n\naab\naab", "heyawake", ROOMS),
        (
            "[begin]\npuzzle heyawake\nauthor A. Setter\nrows 2\ncols 3\n[problem]\n1 - -\n- - 0\n"
            "[areas]\n1 1 2\n1 1 2\n[solution]\nx - -\n- - -\n[moves]\naa,x;\n[end]",
            None,
            ROOMS,
        ),
        ("19 - -\n- - -", "tapa", te.load("1,? - -\n- - -")),
        ("1 0 0\n0 0 1", "curving", te.load("curving\no - -\n- - o")),
        ("tapa\n3 1\n-\n1,1\n-\n", None, te.load("tapa/1/3/ga7g")),
        (
            "https://puzz.link/p?type=editor&" + quote("pzprv3/tapa/1/3/. 1,1 . //"),
            None,
            te.load("- 1,1 -"),
        ),
    ],
)
def test_other_ways_to_write_a_grid(text, genre, puzzle):
    assert te.load(text, genre) == puzzle


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nurikabe\n0 - 2\n- - -", "“0” is not"),
        ("nurikabe\n.x2.\n....\n3...", "row 1, column 2"),
        ("nurikabe\n..2\n....\n3...", "Row 1 has 3 cells"),
        ("nurikabe\n2,,,\n,,3,\n,,3 (fixed),", "row 3, column 3"),
        ("nurikabe\n2,,,\n,,3,\nThree,,,2", "row 3, column 1"),
        ("3x2:11232", "Singles"),
        ("lits\n2 4\n1 1 1 1\n1 @ @ 1", "holes are not supported"),
        ("lits\n1,1,1,#REF!\n1,1,1,1", "row 1, column 4"),
        ("v:/pzprv3/tapa/1/2/1 . /", "extra rules"),
        ("begin\npuzzle sudoku\nsize 2\nproblem\n1 -\n- -\nend", "sudoku"),
    ],
)
def test_what_cannot_be_read_names_its_cause(text, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.load(text)


def test_a_workbook_gets_the_advice_to_copy_its_cells():
    with pytest.raises(te.PuzzleError, match="Copy the puzzle's cells"):
        text_of_file(b"PK\x03\x04" + bytes(2_000_000))


def test_an_unnamed_grid_is_matched_with_the_rule_sets_that_give_it_one_answer():
    grid = te.dump(te.load("nurikabe/6/6/j2g2o4g1g2s6g"), "text").partition("\n")[2]
    fitting = finish(genres_with_one_answer(grid, GENRES))
    assert "nurikabe" in fitting
    assert {te.solve(te.load(grid, genre)).status for genre in fitting} == {"unique"}


@pytest.mark.parametrize("first", [0, 1])
def test_numbered_rows_and_columns_are_not_taken_for_clues(first):
    labels = [str(first + step) for step in range(4)]
    text = "\n".join([",".join(["", *labels]), *(f"{label},,,2," for label in labels)])
    with pytest.raises(te.PuzzleError, match="seem to number the others"):
        te.load(text, "kurotto")
    assert len(te.load(f"5 5\n{text}", "kurotto").clues) == 12
