"""Solving and generating under CPython."""

import json
import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path

import tapa_engine as te
from tapa_cli.bench.figures import Figure, figure, timed
from tapa_cli.bench.oracle import has_encoding, oracle_answers
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM
from tapa_engine.explain.faults import clue_states
from tapa_engine.genres import GENRES

LONGEST_WAIT = 20
GROWTH_SIDES = (10, 15, 20, 25, 30, 35)


def puzzles_in(path: Path) -> list[te.Puzzle]:
    """JSON Lines, each with a `puzzle` and, for grid text, its `genre`."""
    puzzles = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        try:
            if line.strip():
                record = json.loads(line)
                puzzles.append(te.load(record["puzzle"], record.get("genre")))
        except (KeyError, TypeError, ValueError) as error:
            raise te.PuzzleError(
                f"{path}, line {number}, is not a puzzle's record: {error}"
            ) from None
    if not puzzles:
        raise te.PuzzleError(f"{path} holds no puzzles.")
    return puzzles


def solving(puzzles: list[te.Puzzle], what: str) -> Iterator[Figure]:
    ours, theirs = [], []
    for puzzle in puzzles:
        spent, solution = timed(te.solve, puzzle)
        ours.append(spent)
        if not has_encoding(puzzle):
            continue
        oracle_spent, answers = timed(oracle_answers, puzzle)
        if len(answers) != len(solution.answers) or (
            len(answers) == 1 and answers[0] != solution.answers[0]
        ):
            raise AssertionError(f"the engine and clingo disagree on {te.dump(puzzle)}")
        theirs.append(oracle_spent)
    yield figure(f"solve {what}", "ms", ours)
    if len(theirs) < len(ours):
        return
    yield figure("  clingo on the same", "ms", theirs)
    ratios = [slow / max(quick, 1e-3) for slow, quick in zip(theirs, ours, strict=True)]
    yield figure("  clingo / engine", "×", ratios)


def solving_generated(genre: te.Genre, runs: int) -> Iterator[Figure]:
    side, grade = _usual_side(genre), HARD
    puzzles = [
        te.generate(genre.id, side, side, grade, seed) for seed in range(_runs_for(genre, runs))
    ]
    yield from solving(puzzles, f"{genre.id} {side}×{side} {grade}")


def generating(genre: te.Genre, runs: int) -> Iterator[Figure]:
    side = min(10, max(genre.sizes))
    solves = []
    for grade in genre.difficulties:
        seeds = range(max(1, runs // 5 if grade is EXPERT else _runs_for(genre, runs)))
        made = [timed(te.generate, genre.id, side, side, grade, seed) for seed in seeds]
        yield figure(f"generate {genre.id} {side}×{side} {grade}", "ms", [ms for ms, _ in made])
        if grade in (MEDIUM, HARD):
            solves += [[step.difficulty != EASY for step in te.explain(p)] for _, p in made]
    yield figure("  steps above easy", "%", [100 * sum(each) / len(each) for each in solves])
    firsts = [100 * each.index(True) / len(each) for each in solves]
    yield figure("  the first of them comes after", "%", firsts)


def generating_large(genre: te.Genre, runs: int) -> Iterator[Figure]:
    """Easy, medium and hard in turn."""
    for side in (side for side in genre.sizes if side >= 15):
        orders = zip(cycle((EASY, MEDIUM, HARD)), range(max(3, runs // 10)))
        times = [timed(te.generate, genre.id, side, side, *order)[0] for order in orders]
        yield figure(f"generate {genre.id} {side}×{side}", "ms", times)


def growth(runs: int) -> Iterator[Figure]:
    for side in GROWTH_SIDES:
        made = [
            timed(te.generate, "tapa", side, side, "hard", n) for n in range(max(1, runs // 20))
        ]
        puzzles = [puzzle for _, puzzle in made]
        yield figure(f"generate {side}×{side} hard", "ms", [spent for spent, _ in made])
        yield figure("  solve", "ms", [timed(te.solve, puzzle)[0] for puzzle in puzzles])
        yield figure("  explain", "ms", [timed(te.explain, puzzle)[0] for puzzle in puzzles])
    sparse = [te.Puzzle("tapa", 30, 30, puzzles[0].clues[5 : 5 + 30 * n : 30]) for n in range(5)]
    sparse = [_within_board(puzzle) for puzzle in sparse]
    yield figure("solve 30×30, 0 to 4 clues", "ms", [timed(te.solve, p)[0] for p in sparse])
    yield figure("solve 35×35: peak allocation", "MB", [_peak_megabytes(p) for p in puzzles])


def scaling(puzzles: list[te.Puzzle]) -> Iterator[Figure]:
    """For each rule set, the puzzles that are nearest to 10×10 and to 32×32."""
    for genre in dict.fromkeys(puzzle.genre for puzzle in puzzles):
        own = [each for each in puzzles if each.genre == genre]
        for area in (10 * 10, 32 * 32):
            puzzle = min(own, key=partial(_area_apart, area))
            spent, solution = timed(te.solve, puzzle, LONGEST_WAIT)
            yield figure(f"solve {genre} {puzzle.rows}×{puzzle.cols}", "ms", [spent])
            if solution.status is not te.Status.UNIQUE:
                continue
            model, marks, moves = GENRES.problem(puzzle).model, Marks(), []
            try:
                spent, steps = timed(te.explain, puzzle, LONGEST_WAIT)
            except TimeoutError:
                yield figure("  explain, timed out", "ms", [LONGEST_WAIT * 1000])
                continue
            for step in steps:
                marks = marks.joined(
                    Marks(model.grid.mask(step.shaded), model.grid.mask(step.cleared))
                )
                moves.append(timed(clue_states, model, model.given.joined(marks))[0])
            yield figure("  explain, for each step", "ms", [spent / len(steps)])
            yield figure("  the clues' colours after a move", "ms", moves)


def _area_apart(area: int, puzzle: te.Puzzle) -> int:
    return abs(puzzle.rows * puzzle.cols - area)


def _within_board(puzzle: te.Puzzle) -> te.Puzzle:
    inside = tuple(placed for placed in puzzle.clues if max(placed[0]) < puzzle.rows - 1)
    return te.Puzzle(puzzle.genre, puzzle.rows, puzzle.cols, inside)


def _peak_megabytes(puzzle: te.Puzzle) -> float:
    tracemalloc.start()
    te.solve(puzzle)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def _usual_side(genre: te.Genre) -> int:
    usual = 10 if genre.id == GENRES.default else 8
    return min(genre.sizes, key=lambda side: abs(side - usual))


def _runs_for(genre: te.Genre, runs: int) -> int:
    return runs if genre.id == GENRES.default else max(1, runs // 5)
