"""Styles, wanted techniques, and how a grade is felt."""

from statistics import median

import pytest

import tapa_engine as te
from tapa_engine.generator.parts import traits
from tapa_engine.genres import GENRES
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Context

MOST_PLAYED = ["tapa", "nurikabe", "lits", "heyawake", "hitori", "aqre", "nurimisaki", "kurotto"]


def test_each_rule_set_offers_its_styles_and_sizes():
    for genre in te.genres():
        is_main = genre.id in MOST_PLAYED
        assert len(set(genre.styles)) >= 2 * is_main
        assert ("expert" in genre.difficulties) == is_main
        assert (20 in genre.sizes and (14, 24) in genre.oblongs) == is_main
    large = [g for g in te.genres() if {12, 15} <= set(g.sizes) and (10, 18) in g.oblongs]
    assert len(large) >= 36


def test_a_style_shows_in_the_clues_and_does_not_count_for_equality():
    puzzle = te.generate("tapa", 8, 8, "hard", 0, style="no single numbers")
    assert all(len(clue) > 1 for _, clue in puzzle.clues)
    assert te.load(te.dump(puzzle)) == puzzle


@pytest.mark.slow
@pytest.mark.parametrize(
    ("genre", "grade", "technique"),
    [
        ("tapa", "hard", "Sealed"),
        ("tapa", "hard", "One careful try"),
        ("tapa-equal", "hard", "Ring totals"),
        ("hitori", "medium", "Sandwich"),
        ("nurikabe", "hard", "Bridge"),
    ],
)
def test_a_puzzle_can_be_made_to_need_a_technique(genre, grade, technique):
    for seed in range(2):
        puzzle = te.generate(genre, 8, 8, grade, seed, technique=technique.lower())
        assert te.grade(puzzle) == grade
        assert technique in {step.technique for step in te.explain(puzzle)}


@pytest.mark.slow
@pytest.mark.parametrize("genre", ["tapa", "kurotto", "nurimisaki", "hitori"])
def test_a_medium_is_felt_throughout_and_needs_no_try(genre):
    solves = [te.explain(te.generate(genre, 10, 10, "medium", seed)) for seed in range(12)]
    above_easy = [[step.difficulty != "easy" for step in steps] for steps in solves]
    assert sum(map(sum, above_easy)) * 11 >= sum(map(len, above_easy))
    assert sum(any(flags[: len(flags) // 3 + 1]) for flags in above_easy) >= 6
    assert not any(step.chain for steps in solves for step in steps)


@pytest.mark.slow
@pytest.mark.parametrize("genre", ["tapa", "nurikabe", "hitori", "aqre", "lits", "heyawake"])
def test_an_expert_puzzle_is_finished_by_hints(genre):
    puzzle = te.generate(genre, 8, 8, "expert", 0)
    assert te.grade(puzzle) == "expert"
    assert "Reveal" not in {step.technique for step in te.explain(puzzle)}


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"style": "baroque"}, "not a style of Tapa: choose .symmetric clues"),
        ({"style": "no single numbers"}, "hard at least"),
        ({"technique": "X-wing"}, "not a technique of Tapa"),
        ({"technique": "Bridge"}, "hard at least"),
    ],
)
def test_a_wish_that_cannot_be_met_names_its_cause(wishes, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.generate("tapa", 8, 8, "easy", 0, **wishes)


def test_leniency_allows_more_clues_and_never_more_rooms_than_can_be_filled():
    genre = GENRES.find("hakoiri")
    recipe, blank = genre.making.recipe, genre.blank(10, 10)
    order = recipe, recipe.styles[0], blank, genre.rules, blank.grid.cells, te.Difficulty.HARD
    strict, lenient = (Context(*order, RandomStream("a"), failures) for failures in (0, 13))
    assert lenient.most(traits.clues) > strict.most(traits.clues)
    assert lenient.most(traits.rooms) == strict.most(traits.rooms)


@pytest.mark.slow
@pytest.mark.parametrize("genre", ["tapa", "heyawake", "hitori", "aqre", "nurimisaki"])
def test_medium_and_hard_are_bands_of_the_rating(genre):
    medium, hard = (
        sorted(te.rate(te.generate(genre, 10, 10, grade, seed)) for seed in range(5))
        for grade in ("medium", "hard")
    )
    assert medium[-2] < GENRES.find(genre).making.ratings[1] < hard[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("genre", "grade", "most"),
    [
        ("tapa", "hard", 16),
        ("kurotto", "medium", 28),
        ("nurikabe", "medium", 14),
        ("nurimaze", "medium", 13),
    ],
)
def test_puzzles_have_as_few_clues_as_a_setter_gives(genre, grade, most):
    assert median(len(te.generate(genre, 10, 10, grade, seed).clues) for seed in range(11)) <= most


@pytest.mark.parametrize("grade", ["medium", "hard"])
def test_an_ordinary_tapa_may_hide_a_few_clues(grade):
    puzzle = te.generate("tapa", 10, 10, grade, 0, style="a few question marks")
    assert 0 < puzzle.cells_with(None).bit_count() < len(puzzle.clues) // 2
    assert (te.solve(puzzle).status, te.grade(puzzle)) == ("unique", grade)


@pytest.mark.slow
def test_a_lits_may_have_fewer_rooms_than_fit():
    few, usual = (
        len(te.generate("lits", 10, 10, "easy", 0, style=style).rooms)
        for style in ("few rooms", "even rooms")
    )
    assert few <= 13 < 15 <= usual
