"""The setter's own marks, taken along when the board under them changes."""

from collections.abc import Callable
from functools import partial

from tapa_engine.board.grid import Bit, Bitboard, Cell, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.genre import Problem
from tapa_engine.marking.choices import ChoiceMarking

Move = Callable[[Cell], Cell]


def carried(marks: Marks, old: Problem, new: Problem, move: Move) -> Marks:
    """Those that `move` takes off the board are dropped."""

    def carry(mask: Bitboard) -> Bitboard:
        further = map(partial(_moved_variable, old, new, move), bits(mask & ~old.grid.cells))
        return _moved(old, new, move, mask & old.grid.cells) | sum(set(further))

    return Marks(*map(carry, marks))


def fitting(marks: Marks, problem: Problem) -> Marks:
    """Those that the givens leave room for. A bar may be centred on a given circle."""
    if not any(marks):
        return marks
    marking, free = problem.marking, problem.grid.stacked(problem.marking.playable)
    if isinstance(marking, ChoiceMarking):
        free |= marking.rule.covering(marking.playable)
    return marks.within((free & problem.model.variables) | marking.notes)


def _moved(old: Problem, new: Problem, move: Move, cells: Bitboard) -> Bitboard:
    return new.grid.mask(at for at in map(move, old.grid.cells_of(cells)) if new.grid.contains(*at))


def _moved_variable(old: Problem, new: Problem, move: Move, bit: Bit) -> Bitboard:
    """A stitch, a move or a bar becomes the one over the same cells. All else keeps its layer."""
    moved, before, after = partial(_moved, old, new, move), old.marking, new.marking
    cell = moved(bit)
    in_place = cell << (bit.bit_length() - 1) // old.grid.layer_size * new.grid.layer_size
    if not (cell and isinstance(before, ChoiceMarking) and isinstance(after, ChoiceMarking)):
        return in_place
    covered = moved(before.rule.cover(bit))
    alike = [
        option
        for option in bits(after.rule.covering(covered) & after.rule.layers)
        if after.rule.cover(option) == covered
        and covered | new.grid.flattened(option) == covered | cell
    ]
    return in_place if in_place in alike else next(iter(alike), 0)
