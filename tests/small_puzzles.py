"""Random puzzles of any genre, small enough for a brute force."""

import random
from dataclasses import replace
from itertools import islice

import tapa_engine as te
from tapa_engine.board.rooms import room_of
from tapa_engine.editor.edits import with_wall_toggled
from tapa_engine.formats.reading import impossibility
from tapa_engine.generator.parts.floor_plans import blob_rooms
from tapa_engine.random_stream import RandomStream
from tapa_engine.solver.search import Search
from tests.boards import problem_of

SHAPES = [(3, 4), (4, 3), (3, 3), (2, 5), (1, 5), (3, 4), (5, 2), (4, 3)]
OTHER_SHAPES = {
    "lits-double": [(5, 5), (4, 6), (5, 5), (6, 4)],
    "lits": [(3, 4), (4, 4), (4, 5), (2, 6), (5, 3)],
    "hakoiri": [(3, 3), (2, 4), (1, 6), (2, 3), (4, 2)],
    "hamle": [(3, 3), (2, 4), (3, 2), (1, 6)],
    "irupu": [(4, 4), (4, 5), (5, 4), (3, 6), (5, 5)],
}


def random_puzzle(genre, rows, cols, chance):
    """Whatever the notation allows, with no regard for whether it can be solved."""
    puzzle, notation = genre.blank(rows, cols), genre.notation
    if genre.id == "lits-double":
        puzzle = replace(
            puzzle, rooms=blob_rooms(puzzle.grid, 2, RandomStream(str(chance.random())))
        )
    elif notation.rooms:
        count = chance.randint(1, max(1, rows * cols // chance.choice((1, 2, 4, 8))))
        puzzle = replace(
            puzzle, rooms=blob_rooms(puzzle.grid, count, RandomStream(str(chance.random())))
        )
    if notation.rooms and chance.random() < 0.4:
        cell = chance.randrange(rows), chance.randrange(cols)
        puzzle = with_wall_toggled(notation, puzzle, cell, chance.choice(("right", "down")))
    numbers = [str(number) for number in notation.numbers[: chance.choice((3, 5, 7))]]
    tokens = [*numbers, *numbers, *notation.hidden[:1], *notation.symbols]
    places = [cell for line in notation.place.lines(rows, cols) for cell in line]
    tokens += ["o"] * len(tokens) * (genre.id == "golemgrad")
    count = chance.choice((1, 2, 2, 3, 3, 4, 5, len(places) if len(places) < 13 else 6))
    clues, numbered = {}, 0
    for cell in chance.sample(places, min(len(places), count)):
        token = chance.choice(tokens) + chance.choice("nesw") * notation.arrows
        if notation.place.name != "ROOM" or not numbered & puzzle.grid.bit(*cell):
            clues[cell] = notation.read_clue(token)
            numbered |= room_of(puzzle.rooms, puzzle.grid.bit(*cell))
    return notation.with_clues(puzzle, clues)


def is_well_formed(puzzle):
    return not impossibility(problem_of(puzzle))


def small_puzzle(genre, seed):
    """For three seeds in four, it is redrawn many times in the hope of one with an answer."""
    chance = random.Random(f"{genre.id} {seed}")
    shapes = OTHER_SHAPES.get(genre.id, SHAPES)
    rows, cols = shapes[seed % len(shapes)]
    for attempt in range(3000):
        puzzle = random_puzzle(genre, rows, cols, chance)
        if is_well_formed(puzzle) and (seed % 4 == 3 or attempt > 300 or te.solve(puzzle).answers):
            break
    return puzzle, chance


def some_answers(model, most):
    search = Search(model)
    for _ in range(most):
        for _ in islice(search.next_answer(), 2000):
            pass
    return sorted(search.found)
