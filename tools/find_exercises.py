"""Finds a position for each technique that lacks an exercise, and writes it into the genre's file.

python -m tools.find_exercises [--afresh] [--also LINK ...] [ID ...]
"""

import argparse
import inspect
from collections.abc import Iterator, Sequence
from itertools import tee
from pathlib import Path
from typing import Literal, NamedTuple

import tapa_engine as te
from tapa_engine.board.grid import Bitboard, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM, Difficulty
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.repertoire import distinct, repertoire
from tapa_engine.formats.links import link_query, read_query
from tapa_engine.formats.reading import read
from tapa_engine.genre import Genre, Problem
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import EXERCISES, Entry, entries_in, example_of, position_of, set_up
from tapa_engine.random_stream import RandomStream
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import finish

SEEDS = 24
SCRAMBLES = 60
Entries = dict[str, tuple[str, str]]
"""For each technique's key: a puzzle's query and a picture."""


class Search(NamedTuple):
    grades: tuple[Difficulty, ...]
    scrambled: bool
    hint: Literal["the same", "hard", "any"]
    """What Hint must give at the position."""


SEARCHES = (
    Search((EASY, MEDIUM, HARD), False, "the same"),
    Search((EASY, MEDIUM, HARD), True, "the same"),
    Search((EXPERT,), False, "hard"),
    Search(tuple(Difficulty), False, "any"),
    Search(tuple(Difficulty), True, "any"),
)
"""The best exercise is a step of a real solve. No generated puzzle needs an expert one."""


def picture_of(problem: Problem, marks: Marks) -> str:
    grid, given = problem.grid, problem.model.given
    signs = dict.fromkeys(grid.cells_of(marks.off & grid.cells & ~given.off), "x")
    signs |= dict.fromkeys(grid.cells_of(marks.on & grid.cells & ~given.on), "?")
    signs |= problem.marking.to_signs(marks.on & ~given.on)
    return "/".join(
        "".join(signs.get(cell, ".") for cell in row) for row in grid.lines()[: grid.rows]
    )


def positions(problem: Problem, *, scrambled: bool) -> Iterator[tuple[Marks, Bitboard]]:
    """Those of a solve, or else the answer with patches rubbed out."""
    model, grid = problem.model, problem.grid
    (answer,) = finish(first_two_answers(model))
    if not scrambled:
        yield from (
            (each.before, answer) for each in finish(Reasoner(problem, answer).whole_solve())
        )
        return
    stream = RandomStream(str(answer))
    colours = answer & grid.cells, grid.cells & ~answer
    blanks = [grid.cells & ~grid.within(colour, 1) for colour in colours]
    for _ in range(SCRAMBLES):
        patches = (
            grid.within(stream.bit(grid.cells), stream.below(3)) for _ in range(1 + stream.below(8))
        )
        blanks.append(union(patches))
    for blank in blanks:
        known = grid.cells & ~blank
        yield model.given.joined(Marks(answer & known, known & ~answer)), answer


def puzzles(genre: Genre, also: Sequence[Problem]) -> Iterator[Problem]:
    yield from (problem for problem in also if problem.genre is genre)
    yield example_of(genre)
    for side in (side for side in genre.sizes if side in (6, 8)):
        for seed in range(SEEDS if side == 6 else SEEDS // 4):
            for grade in (EASY, MEDIUM, HARD):
                yield Problem(genre, te.generate(genre.id, side, side, grade, f"lesson {seed}"))


def applies(genre: Genre, name: str, query: str, picture: str, *, easiest: bool = False) -> bool:
    """`easiest` asks too that Hint would name it there."""
    try:
        exercise = set_up(name, *position_of(genre, Entry(name, query, picture)))
    except (LookupError, ValueError):
        return False
    problem, start = exercise.problem, exercise.problem.model.given.joined(exercise.start)
    hint = easiest and finish(Reasoner(problem, exercise.answer).easiest(start))
    return bool(exercise.step.decided.known & problem.grid.cells or not easiest) and (
        not hint or hint.technique.key == name
    )


def completed(genre: Genre, entries: Entries, also: Sequence[Problem]) -> Entries:
    problems = [example_of(genre), *(read_query(genre, query) for query, _ in entries.values())]
    problems += (problem for problem in also if problem.genre is genre)
    taught = distinct(each for problem in problems for each in repertoire(problem))
    wanted = {each.technique.key: each.technique for each in taught}
    entries = {
        n: entry for n, entry in entries.items() if n in wanted and applies(genre, n, *entry)
    }
    for search, sample in zip(SEARCHES, tee(puzzles(genre, also), len(SEARCHES)), strict=True):
        sought = {n for n, each in wanted.items() if each.grade in search.grades} - set(entries)
        for problem in sample if sought else ():
            entries |= found_in(problem, search, sought)
            if not (sought := sought - set(entries)):
                break
    if missing := [name for name in wanted if name not in entries]:
        print(f"{genre.id}: no position found for {missing}. Suggest a puzzle with --also.")
    return {name: entries[name] for name in wanted if name in entries}


def found_in(problem: Problem, search: Search, sought: set[str]) -> Entries:
    found: Entries = {}
    query = link_query(problem).partition("/")[2]
    for marks, answer in positions(problem, scrambled=search.scrambled):
        names, picture = sought - set(found), picture_of(problem, marks)
        if search.hint != "any":
            hint = finish(Reasoner(problem, answer).easiest(marks))
            if search.hint == "the same":
                names &= {hint.technique.key if hint else ""}
            elif not hint or hint.difficulty.rank < HARD.rank:
                continue
        for name in names:
            if applies(problem.genre, name, query, picture, easiest=search.hint == "the same"):
                found[name] = query, picture
    return found


def write(genre: Genre, entries: Entries) -> None:
    text = "".join(f"{key} {query} {picture}\n" for key, (query, picture) in entries.items())
    folder_of(genre).joinpath(EXERCISES).write_text(text, encoding="utf-8")


def known_entries(genre: Genre) -> list[Entry]:
    return entries_in(genre) if folder_of(genre).joinpath(EXERCISES).exists() else []


def folder_of(genre: Genre) -> Path:
    return Path(inspect.getfile(GENRES.module(genre.id))).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*")
    parser.add_argument(
        "--afresh", action="store_true", help="replace the exercises that there are"
    )
    parser.add_argument("--also", action="append", default=[], help="a puzzle to look in")
    arguments = parser.parse_args()
    also = [read(link, GENRES).problem for link in arguments.also]
    for genre in map(GENRES.find, arguments.ids or GENRES.names):
        known = [] if arguments.afresh else known_entries(genre)
        write(genre, completed(genre, {name: (q, p) for name, q, p in known}, also))


if __name__ == "__main__":
    main()
