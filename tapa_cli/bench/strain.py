"""Boards that strain the engine: half-made ones, and those at the size limit."""

import time
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import ceil
from random import Random

import tapa_engine as te
from tapa_cli.bench.figures import Figure, figure, timed
from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Place
from tapa_engine.board.rooms import as_rooms, room_of, with_room
from tapa_engine.formats.reading import impossibility
from tapa_engine.genre import Problem

LONGEST_VERDICT = 3
LARGE_SIDE = 96
SHORT_TIMEOUT = 0.1


def sweep(genres: list[te.Genre], runs: int) -> Iterator[Figure]:
    """What a setter meets: generated puzzles that lose their clues and walls one at a time."""
    everything = []
    for genre in genres:
        side, times = max(side for side in genre.sizes if side <= 10), []
        for seed in range(max(1, runs // 50)):
            puzzle = te.generate(genre.id, side, side, "easy", seed)
            times += [
                timed(te.solve, each, LONGEST_VERDICT)[0]
                for each in loosened(genre, puzzle, Random(seed))
            ]
        everything += times
        yield figure(f"verdicts on a half-made {genre.id}", "ms", times)
    yield figure(
        "  the quickest 99 in 100 of all", "ms", sorted(everything)[: ceil(len(everything) * 0.99)]
    )


def loosened(genre: te.Genre, puzzle: te.Puzzle, chance: Random) -> Iterator[te.Puzzle]:
    grid = puzzle.grid
    while puzzle.clues or len(puzzle.rooms) > 1:
        pick = chance.randrange(len(puzzle.clues) + max(0, len(puzzle.rooms) - 1))
        if pick < len(puzzle.clues):
            puzzle = replace(
                puzzle, clues=puzzle.clues[:pick] + puzzle.clues[pick + 1 :], as_written=()
            )
        else:
            room = chance.choice(puzzle.rooms)
            both = room | room_of(
                puzzle.rooms, chance.choice(list(bits(grid.beside(room) & ~room)))
            )
            clues = puzzle.clues
            if genre.notation.place is Place.ROOM:
                clues = tuple(clue for clue in clues if not grid.bit(*clue[0]) & both)
            puzzle = replace(
                puzzle, rooms=with_room(grid, puzzle.rooms, both), clues=clues, as_written=()
            )
        if not impossibility(Problem(genre, puzzle)):  # The editor says that with no search.
            yield puzzle


def limits(genres: list[te.Genre]) -> Iterator[Figure]:
    """A blank board and a dense one. The highest figure is the one that matters."""
    for genre in genres:
        boards = genre.blank(LARGE_SIDE, LARGE_SIDE), tiled(genre, LARGE_SIDE)
        yield figure(
            f"{genre.id} {LARGE_SIDE}×{LARGE_SIDE}: past a timeout",
            "ms",
            [_overshoot(each) for each in boards],
        )
        yield figure("  peak allocation", "MB", [_peak(each) for each in boards])


def tiled(genre: te.Genre, side: int) -> te.Puzzle:
    """Copies of a small puzzle, side by side. It need have no answer."""
    tile, board = te.generate(genre.id, 8, 8, "easy", 0), genre.blank(side, side)
    corners = list(product(range(0, side, 8), repeat=2))
    places = {at for line in genre.notation.place.lines(side, side) for at in line}
    clues = {
        (top + row, left + col): clue for top, left in corners for (row, col), clue in tile.clues
    }
    rooms = (
        board.grid.mask((top + row, left + col) for row, col in tile.grid.cells_of(room))
        for (top, left), room in product(corners, tile.rooms)
    )
    placed = tuple(sorted((at, clue) for at, clue in clues.items() if at in places))
    return replace(board, clues=placed, rooms=as_rooms(board.grid, rooms))


def _overshoot(puzzle: te.Puzzle) -> float:
    start = time.monotonic()
    te.solve(puzzle, SHORT_TIMEOUT)
    return max(0, time.monotonic() - start - SHORT_TIMEOUT) * 1000


def _peak(puzzle: te.Puzzle) -> float:
    tracemalloc.start()
    te.solve(puzzle, 10 * SHORT_TIMEOUT)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
