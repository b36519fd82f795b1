"""Fits the model of effort: python -m tools.fit_effort FILE

FILE has a JSON object a line, with a `puzzle` and its `level` from 1 to 5. This prints the
constants for explain/effort.py, and rank correlations on puzzles that a fit has not seen.
"""

import json
import sys
from multiprocessing import Pool
from pathlib import Path
from statistics import correlation
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tapa_engine.errors import PuzzleError
from tapa_engine.explain.effort import Factors, factors_along
from tapa_engine.explain.whole import only_answer
from tapa_engine.formats.reading import read
from tapa_engine.genres import GENRES
from tapa_engine.tasks import finish, timed

Floats = NDArray[np.float64]
FOLDS, FEWEST_OF_A_GENRE, MOST_CELLS, LONGEST_SECONDS = 5, 25, 180, 20
SHRINKAGE, DAMPING, ROUNDS = 0.3, 5.0, 80


class Rated(NamedTuple):
    genre: str
    level: int
    steps: Floats
    """A row of factors for each step."""


def rated(line: str) -> Rated | None:
    record = json.loads(line)
    try:
        problem = read(record["puzzle"], GENRES).problem
        if problem.size.area > MOST_CELLS:
            return None
        answer = finish(timed(only_answer(problem), LONGEST_SECONDS))
        steps = finish(timed(factors_along(problem, answer), LONGEST_SECONDS))
    except (PuzzleError, TimeoutError):
        return None
    return Rated(problem.genre.id, record["level"], np.array(steps, float))


def rating_and_gradient(constants: Floats, puzzle: Rated) -> tuple[float, Floats]:
    weights, (scale, offset) = constants[:-2], constants[-2:]
    costs = np.exp(puzzle.steps @ weights)
    by_weight = scale * (costs @ puzzle.steps) / costs.sum()
    return offset + scale * np.log(costs.sum()), np.r_[by_weight, np.log(costs.sum()), 1]


def fitted(puzzles: list[Rated]) -> Floats:
    """The weights, the scale and the offset, by damped least squares."""
    count = len(Factors._fields)
    constants = np.r_[np.zeros(count), 1, 0]
    shrinkage = np.diag(np.r_[np.full(count, SHRINKAGE), 0, 0])
    levels = np.array([puzzle.level for puzzle in puzzles])
    for _ in range(ROUNDS):
        ratings, rows = zip(
            *(rating_and_gradient(constants, each) for each in puzzles), strict=True
        )
        gradients = np.array(rows)
        curvature = gradients.T @ gradients + shrinkage + DAMPING * np.eye(count + 2)
        slope = gradients.T @ (levels - np.array(ratings)) - shrinkage @ constants
        constants += np.linalg.solve(curvature, slope)
    return np.asarray(constants)


def rank_correlation(pairs: list[tuple[float, int]]) -> float:
    def ranks(values: Floats) -> Floats:
        ordered = np.sort(values)
        return (ordered.searchsorted(values) + ordered.searchsorted(values, "right")) / 2

    ratings, levels = (ranks(column).tolist() for column in np.array(pairs).T)
    return correlation(ratings, levels)


def main() -> None:
    with Pool() as pool:
        lines = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
        puzzles = [each for each in pool.map(rated, lines, 8) if each]
    unseen: dict[str, list[tuple[float, int]]] = {"all": []}
    for fold in range(FOLDS):
        constants = fitted([each for n, each in enumerate(puzzles) if n % FOLDS != fold])
        for puzzle in puzzles[fold::FOLDS]:
            pair = rating_and_gradient(constants, puzzle)[0], puzzle.level
            for group in ("all", puzzle.genre):
                unseen.setdefault(group, []).append(pair)
    for group, pairs in unseen.items():
        if len(pairs) >= FEWEST_OF_A_GENRE:
            print(f"{group}: {rank_correlation(pairs):.2f} on {len(pairs)}")
    *weights, scale, offset = (round(float(each), 2) for each in fitted(puzzles))
    print(f"WEIGHTS = {Factors(*weights)}\nSCALE, OFFSET = {scale}, {offset}")


if __name__ == "__main__":
    main()
