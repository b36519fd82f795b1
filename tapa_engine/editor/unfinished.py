"""The rules as an unfinished draft can be held to them."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.genre import Problem
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.placements.choices import Choices
from tapa_engine.rules.protocol import Rule

UNCUT_PERCENT = 25
"""The largest room is taken to be the part that is not set yet, if it is more than this."""


def uncut(puzzle: Puzzle) -> Bitboard:
    rest = max(puzzle.rooms, key=int.bit_count, default=0)
    return rest if rest.bit_count() * 100 > puzzle.rows * puzzle.cols * UNCUT_PERCENT else 0


def is_mended_by_givens(problem: Problem) -> bool:
    """Whether each room or piece brings its own part of the answer, so no conflict is final."""
    return any(isinstance(rule, Choices) and rule.only_option for rule in problem.model.rules)


def as_unfinished(problem: Problem) -> Problem:
    """Any answer of a puzzle that it may become is an answer of this."""
    genre = problem.genre

    def rules(puzzle: Puzzle) -> list[Rule]:
        rest = uncut(puzzle)
        if (
            genre.notation.place is Place.ROOM
        ):  # A number there is for a room that is yet to be cut.
            clues = (placed for placed in puzzle.clues if not puzzle.grid.bit(*placed[0]) & rest)
            puzzle = puzzle.with_clues(tuple(clues))
        whole = genre.rules(puzzle)
        if rest and any(map(_needs_every_room, whole)):
            cut = genre.rules(replace(puzzle, rooms=tuple(r for r in puzzle.rooms if r != rest)))
            whole = [b if _needs_every_room(a) else a for a, b in zip(whole, cut, strict=True)]
        in_part = (rule.in_a_draft() if isinstance(rule, InDrafts) else rule for rule in whole)
        return [rule for rule in in_part if rule]

    return Problem(replace(genre, rules=rules), problem.puzzle)


def _needs_every_room(rule: Rule) -> bool:
    return isinstance(rule, InDrafts) and rule.needs_every_room
