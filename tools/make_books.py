"""Makes the books that a rule set lacks: `python -m tools.make_books [ID ...]`.

It generates several times as many puzzles as it keeps, and chooses by `merit`. A book that is
there already is never made again, since players keep their place in it.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, groupby, islice, product
from pathlib import Path
from typing import NamedTuple

import tapa_engine as te
from tapa_engine.board.size import Size
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM, Difficulty
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.whole import only_answer
from tapa_engine.formats.links import link_query
from tapa_engine.genre import Genre, Problem
from tapa_engine.genres import BEST_KNOWN, GENRES
from tapa_engine.play.books import BOOKS, FIRST, GIANTS, HARD_ONES
from tapa_engine.recipe import Theme
from tapa_engine.tasks import finish

MADE_FOR_EACH = 5
THEMED_BOOKS = 2
Order = tuple[Size, Difficulty]


class Plan(NamedTuple):
    name: str
    length: int
    orders: Sequence[Order]
    theme: str | None = None


class Candidate(NamedTuple):
    rating: float
    grade: Difficulty
    problem: Problem
    techniques: list[str]
    """Those of its solve, in the order of their first use."""
    above_easy: list[bool]
    """For each step up to the win."""


def merit(candidate: Candidate, chosen: Sequence[Candidate], is_first_book: bool) -> float:
    """The path, the look, the theme, and variety within the book. Each counts for about 1."""
    puzzle, flags = candidate.problem.puzzle, candidate.above_easy
    new = len(_new_techniques(candidate, chosen))
    routine = max((len(list(run)) for is_hard, run in groupby(flags) if not is_hard), default=0)
    path = (
        len(candidate.techniques) / 8 if candidate.grade is EASY else 2 - 2 * routine / len(flags)
    )
    sparseness = -4 * len(puzzle.clues) / candidate.problem.size.area
    scraps = sum(room.bit_count() == 1 for room in puzzle.rooms) / max(1, len(puzzle.rooms))
    length = min(1, 3 * len(flags) / candidate.problem.size.area)
    themes = [each.problem.puzzle.style for each in chosen]
    theme = 1 - 2 * themes.count(puzzle.style) if puzzle.style else 0
    variety = -abs(new - 1) if is_first_book else min(new, 2) / 2
    return path + 2 * length + sparseness - 3 * scraps + theme / 2 + variety


def _new_techniques(candidate: Candidate, chosen: Sequence[Candidate]) -> list[str]:
    met = {key for each in chosen for key in each.techniques}
    return [key for key in candidate.techniques if key not in met]


def plans(genre: Genre) -> Iterator[Plan]:
    def orders(*pairs: tuple[int, Difficulty]) -> list[Order]:
        sides = (
            (min(genre.sizes, key=lambda each: abs(each - side)), grade) for side, grade in pairs
        )
        return [(Size(side, side), grade) for side, grade in sides]

    ramp = orders((6, EASY), (8, EASY), (6, MEDIUM), (8, MEDIUM), (8, HARD), (10, HARD))
    if genre.id not in BEST_KNOWN:
        yield Plan(FIRST, 12, ramp)
        return
    yield Plan(FIRST, 16, ramp)
    themes = [each for each in genre.making.recipe.styles if isinstance(each, Theme)]
    # The rarest to look at come first: one number throughout, then whatever a seed seldom draws.
    themes.sort(key=lambda theme: (not theme.palettes, theme.easiest is EASY))
    for theme in themes[:THEMED_BOOKS]:
        wanted = product((8, 10), (EASY, MEDIUM, HARD))
        suited = [each for each in orders(*wanted) if theme.name in genre.themes(*each)]
        yield Plan(theme.name.replace(" ", "-"), 10, suited, theme.name)
    yield Plan(HARD_ONES, 10, orders((10, HARD), (10, HARD), (12, HARD), (8, EXPERT), (10, EXPERT)))
    giants = (
        (Size(15, 15), EASY),
        (Size(14, 24), EASY),
        (Size(15, 15), MEDIUM),
        (Size(15, 15), HARD),
    )
    yield Plan(GIANTS, 4, [*giants, (Size(20, 20), HARD)])


def candidates(genre: Genre, plan: Plan) -> Iterator[Candidate]:
    for number, (size, grade) in enumerate(islice(cycle(plan.orders), plan.length * MADE_FOR_EACH)):
        with suppress(te.PuzzleError):  # A rare theme may not come with some seed.
            puzzle = te.generate(genre.id, *size, grade, f"{plan.name} {number}", plan.theme)
            problem = Problem(genre, puzzle)
            answer = finish(only_answer(problem))
            solve = finish(Reasoner(problem, answer).whole_solve())
            steps = [step for step in solve if answer & ~step.before.on]
            taught = (step.technique.key for step in steps if step.technique.is_taught)
            flags = [step.difficulty is not EASY for step in steps]
            yield Candidate(te.rate(puzzle), grade, problem, list(dict.fromkeys(taught)), flags)


def book(genre: Genre, plan: Plan) -> Iterator[str]:
    """The candidates are cut into bands of effort, and each band gives its best."""
    distinct = {each.problem.puzzle: each for each in candidates(genre, plan)}
    pool, chosen = sorted(distinct.values(), key=lambda each: each.rating), list[Candidate]()
    if plan.name == HARD_ONES:
        del pool[: len(pool) // 3]
    yield plan.name
    for number in range(plan.length):
        band = pool[number * len(pool) // plan.length : (number + 1) * len(pool) // plan.length]
        best = max(band, key=lambda each: merit(each, chosen, plan.name == FIRST))
        idea = _new_techniques(best, chosen)[-1:] if chosen and plan.name == FIRST else []
        link = link_query(best.problem).partition("/")[2]
        yield " ".join([f"{best.rating:.2f}", best.grade, link, *idea])
        chosen.append(best)


def main(ids: Sequence[str]) -> None:
    for genre in map(GENRES.find, ids or GENRES.names):
        file = Path(str(GENRES.module(genre.id).__file__)).with_name(BOOKS)
        for plan in plans(genre):
            parts = file.read_text().strip().split("\n\n") if file.exists() else []
            if plan.name not in (part.partition("\n")[0] for part in parts):
                file.write_text("\n\n".join([*parts, "\n".join(book(genre, plan))]) + "\n")
                print(genre.id, plan.name, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
