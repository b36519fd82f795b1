"""What every registered rule set must do."""

from dataclasses import replace
from pathlib import Path

import pytest

import tapa_engine as te
from tapa_cli.bench.oracle import oracle_answers
from tapa_engine.explain.repertoire import repertoire
from tapa_engine.genres import GENRES
from tapa_engine.words.reader import written
from tests.boards import example_link, problem_of

EVERY_GENRE = pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
GRADES = ["easy", "medium", "hard"]


def cases():
    """Each grade, and an oblong. `tapa bench` has the long sweeps."""
    for number, genre in enumerate(te.genres()[1:]):
        oblong = (10, 18) if number % 4 == 0 else (7, 12)
        yield genre.id, 6, 6, "hard"
        yield genre.id, 8, 8, "medium"
        yield genre.id, *(oblong if genre.oblongs else (8, 8)), "easy"


@pytest.mark.parametrize(("name", "rows", "cols", "grade"), list(cases()))
@pytest.mark.slow
def test_a_generated_puzzle_is_unique_explained_and_needs_its_own_rule(name, rows, cols, grade):
    puzzle = te.generate(name, rows, cols, grade, 0)
    answers = list(te.solve(puzzle).answers)
    assert len(answers) == 1
    assert te.check(puzzle, answers[0]) == []
    base = GENRES.find(name).base
    assert not base or list(te.solve(replace(puzzle, genre=base.id)).answers) != answers
    if name.startswith("tapa"):
        assert oracle_answers(puzzle) == answers
        assert len(puzzle.clues) * 3 < rows * cols + 6

    steps = te.explain(puzzle)
    assert te.grade(puzzle) == max((step.difficulty for step in steps), key=GRADES.index) == grade
    assert {step.technique for step in steps} <= {
        written(t.technique.name) for t in repertoire(problem_of(puzzle))
    }
    assert grade != "easy" or not any(step.chain for step in steps)
    assert te.load(te.dump(puzzle, "link")) == te.load(te.dump(puzzle, "text")) == puzzle


@EVERY_GENRE
@pytest.mark.slow
def test_it_has_a_daily_and_an_example_with_one_answer(genre):
    assert te.daily("2027-01-01", genre.id) != te.daily("2027-01-02", genre.id)
    example = te.load(example_link(genre))
    assert (example.genre, te.solve(example).status) == (genre.id, "unique")


@EVERY_GENRE
def test_it_is_found_by_each_of_its_names_and_is_in_the_manual(genre):
    assert {GENRES.find(name.upper()) for name in (genre.id, *GENRES.names[genre.id])} == {genre}
    assert genre.name == GENRES.names[genre.id][0]
    manual = (Path(__file__).parents[2] / "docs/rule-sets.md").read_text(encoding="utf-8")
    (line,) = (line for line in manual.splitlines() if line.startswith(f"| `{genre.id}` "))
    assert f"| {', '.join(genre.styles)} |" in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("tapa-dissected", 7, 7, "easy"), "6, 8 or 10"),
        (("tapa-1n", 6, 8, "easy"), "square"),
        (("tapa-line", 8, 8, "expert"), "easy, medium or hard"),
    ],
)
def test_what_is_not_offered_is_refused(arguments, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.generate(*arguments, 0)
