"""The picture reader, on drawings in a font that it was not trained on."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.genres import BEST_KNOWN, GENRES
from tapa_engine.play.lessons import example_of
from tapa_engine.tasks import finish
from tapa_pictures.glyphs import Glyph, Writing
from tapa_pictures.scan import scan_of
from tapa_pictures.transcribing import transcribed
from tests.boards import SMALL, problem_of
from tools.pictures.cameras import scaled
from tools.pictures.drawing import contents_of, drawn
from tools.pictures.looks import random_look
from tools.pictures.measure import case, outcome, picture_of

WHITE, GREY, BLACK = (255,) * 3, (150,) * 3, (0,) * 3
PLAIN = random_look(Random(0))._replace(
    **dict.fromkeys(("paper", "clue_paper", "circle_paper", "text_on_shade"), WHITE),
    **dict.fromkeys(("ink", "text", "mark"), BLACK),
    line=GREY,
    shade=(60,) * 3,
    line_width=2,
    wall_width=6,
    text_size=0.7,
    dot="dot",
    is_dashed=False,
)


def screenshot(problem, marks=Marks(), look=PLAIN):  # noqa: B008
    return scaled(drawn(contents_of(problem, marks), look, Random(0))[0], 44)


def scanned(problem, **drawing):
    return scan_of(np.asarray(screenshot(problem, **drawing)[0]))


def read(scan, named=None):
    return finish(transcribed(scan, GENRES, named, "tapa"))


@pytest.mark.parametrize(("kind", "least"), [("screenshot", 0.85), ("photograph", 0.6)])
def test_most_pictures_are_exact_and_none_misleads(kind, least, seeds):
    cases = map(case, range(1000, 1000 + max(16, seeds // 2)))
    found = [outcome(it, marks, picture_of(it, marks, kind, chance)) for it, marks, chance in cases]
    assert "misleading" not in found
    assert found.count("exact") >= least * len(found)


@pytest.mark.parametrize("genre", [*BEST_KNOWN, "tapa-line", "curving", "paintarea"])
def test_the_rules_tell_the_genre(genre):
    problem = example_of(GENRES.find(genre))
    found = read(scanned(problem))
    assert (found.has_one_answer, found.doubts) == (True, ())
    assert (found.puzzle.clues, found.puzzle.rooms) == (problem.puzzle.clues, problem.puzzle.rooms)
    assert found.puzzle.genre == genre or genre not in BEST_KNOWN


@pytest.mark.parametrize("dot", ["dot", "cross", "green"])
def test_marks_come_along_on_a_coloured_board(dot):
    problem = problem_of(te.load(SMALL))
    marks = Marks(problem.grid.mask([(0, 0), (0, 1)]), problem.grid.mask([(1, 1)]))
    look = PLAIN._replace(dot=dot, paper=(240, 240, 255), clue_paper=WHITE, shade=(40, 60, 120))
    assert read(scanned(problem, marks=marks, look=look)).marks == marks


def test_the_rules_settle_a_doubtful_digit_and_it_stays_ringed():
    problem = problem_of(te.load(SMALL))
    scan = scanned(problem)
    scan.writings[0, 4] = Writing([Glyph(20, {"8": 0.7, "3": 0.3})], 0)
    found = read(scan, "tapa")
    assert found.puzzle == problem.puzzle
    assert [(each.cell, each.clues[:2], each.is_settled) for each in found.doubts] == [
        ((0, 4), ((3,), (8,)), True)
    ]


def test_a_gap_in_a_wall_is_closed():
    problem = example_of(GENRES.find("lits"))
    scan = scanned(problem)
    inner = (side for side, chance in scan.walls.items() if chance > 0.5 and min(side[0]) > 1)
    scan.walls[next(inner)] = 0.3
    assert read(scan, "lits").puzzle == problem.puzzle


def test_corners_from_an_unsteady_finger_choose_one_of_two_grids():
    small, large = problem_of(te.load(SMALL)), problem_of(te.daily("2027-01-01"))
    (first, corners), (second, _) = screenshot(small), screenshot(large)
    page = Image.new("RGB", (first.width + second.width, second.height), "white")
    page.paste(first)
    page.paste(second, (first.width, 0))
    roughly = (corners + np.array([[7, -5], [-6, 6], [5, 8], [-8, -4]])).tolist()
    assert read(scan_of(np.asarray(page))).puzzle == large.puzzle
    assert read(scan_of(np.asarray(page), roughly)).puzzle == small.puzzle


def test_what_is_no_puzzle_is_refused_with_the_cause():
    framed = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(framed).rectangle((20, 20, 380, 280), None, "black", 3)
    noise = np.random.default_rng(0).integers(0, 255, (300, 300, 3), np.uint8)
    for pixels in (np.asarray(framed), noise, noise[:1, :1], noise[:2], noise * 0):
        with pytest.raises(te.PuzzleError, match="No grid"):
            scan_of(pixels)
    with pytest.raises(te.PuzzleError, match="no clues or rooms"):
        read(scanned(problem_of(te.Puzzle("tapa", 6, 6))))
    with pytest.raises(te.PuzzleError, match="Yajikabe cannot be read from a picture"):
        read(scanned(problem_of(te.load(SMALL))), "yajikabe")
