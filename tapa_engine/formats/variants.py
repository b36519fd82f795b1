"""Other sites have no ids for variants, so those travel as links to their base genre."""

from dataclasses import replace

from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre, Problem
from tapa_engine.words.say import Say


def with_other_rules(problem: Problem) -> Problem:
    return Problem(problem.genre, replace(problem.puzzle, has_other_rules=True))


def as_named(problem: Problem, named: Genre | None, *, has_extra_rules: bool) -> Problem:
    """A link's puzzle under the variant of its genre that the caller has named, if any."""
    if named is None or named.base is not problem.genre:
        return with_other_rules(problem) if has_extra_rules else problem
    puzzle, notation = problem.puzzle, named.notation
    blank = named.blank(puzzle.rows, puzzle.cols)
    if ornament := notation.ornament(blank):
        raise PuzzleError(
            Say(
                "formats.link-lacks-a-given",
                base=problem.genre.title,
                variant=named.title,
                given=ornament.name,
            )
        )
    board = replace(blank, rooms=puzzle.rooms, loose_walls=puzzle.loose_walls)
    board = replace(board, title=puzzle.title, author=puzzle.author)
    return Problem(named, notation.checked(notation.with_clues(board, dict(puzzle.clues))))
