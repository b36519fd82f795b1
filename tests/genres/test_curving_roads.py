"""The two ways of finding roads agree."""

import random

import tapa_engine as te
from tapa_engine.board.grid import bits, grid_of
from tapa_engine.genres.curving.roads import TwoTurns
from tapa_engine.genres.curving.sightlines import SeenRoads
from tapa_engine.rules.protocol import EVERYTHING


def test_looking_finds_what_the_list_does(seeds):
    grid = grid_of(6, 7)
    for chance in map(random.Random, range(10 * seeds)):
        circles = 0
        for bit in chance.sample(list(bits(grid.cells)), 6):
            circles |= bit & ~grid.beside(circles)
        clues = tuple((cell, ("circle",)) for cell in grid.cells_of(circles))
        listed, seen = (kind(te.Puzzle("curving", 6, 7, clues)) for kind in (TwoTurns, SeenRoads))
        on, off = (sum(b for b in bits(grid.cells) if chance.random() < 0.4) for _ in range(2))
        on, off = on & ~circles, off & ~on | circles
        steps = [rule.deduce(on, off, EVERYTHING) for rule in (listed, seen)]
        assert {each.shade for each in steps[0]} == {each.shade for each in steps[1]}
        assert {(each.cells, each.clues) for each in steps[1]} <= set(listed.sets.items)
        assert listed.progress(on, off).pending == seen.progress(on, off).pending
