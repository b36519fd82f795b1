"""Steps put into words, for hints and for `explain`."""

from dataclasses import dataclass

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.difficulty import Difficulty
from tapa_engine.logic.ladder import Move
from tapa_engine.logic.tries import Link, Try
from tapa_engine.rules.wording import colour_name, counted, names, outcome

CAREFUL_TRY = "One careful try"
LONG_TRY = "Long try"
REVEAL = "Reveal"


@dataclass(frozen=True, slots=True)
class Step:
    """One step of a solve. Cells are (row, column) from 0."""

    technique: str
    difficulty: Difficulty
    text: str
    shaded: tuple[Cell, ...] = ()
    cleared: tuple[Cell, ...] = ()
    clues: tuple[Cell, ...] = ()
    """The clues that the step is about."""
    basis: tuple[Cell, ...] = ()
    """The marks that it rests on."""
    chain: tuple["Step", ...] = ()
    """For a try: what would follow from the opposite mark. The last of these breaks a rule."""


def describe(grid: Grid, move: Move, only_answer: bool = True) -> Step:
    if isinstance(move.cause, Try):
        return _describe_try(grid, move, move.cause)
    if move.cause:
        return _describe_finding(grid, Link(move.cause, *move.before))
    source = (
        "A full search shows that" if only_answer else "In one of the puzzle's several answers,"
    )
    text = f"No step that can be explained works here. {source} {outcome(grid, *move.decided)}."
    shaded, cleared = map(grid.cells_of, move.decided)
    return Step(REVEAL, move.difficulty, text, shaded, cleared)


def _describe_finding(grid: Grid, link: Link) -> Step:
    shade, clear, deducer, _ = link.finding
    return Step(
        deducer.technique(*link).name,
        deducer.difficulty,
        deducer.sentence(*link),
        grid.cells_of(shade),
        grid.cells_of(clear),
        grid.cells_of(deducer.focus(link.finding)),
        grid.cells_of(deducer.reason(*link, shade | clear)),
    )


def _describe_try(grid: Grid, move: Move, attempt: Try) -> Step:
    chain = tuple(_describe_finding(grid, link) for link in attempt.chain)
    when = "At once" if len(chain) == 1 else f"{counted(len(chain) - 1, 'forced step')} later"
    breach = chain[-1].text[0].lower() + chain[-1].text[1:]
    text = (
        f"Suppose {names(grid, attempt.bit)} were {colour_name(attempt.supposed_shaded)}. "
        f"{when}, {breach} So {outcome(grid, *move.decided)}."
    )
    basis = grid.mask(cell for step in chain for cell in step.basis)
    return Step(
        CAREFUL_TRY if move.difficulty is Difficulty.HARD else LONG_TRY,
        move.difficulty,
        text,
        grid.cells_of(move.decided.on),
        grid.cells_of(move.decided.off),
        tuple(sorted({cell for step in chain for cell in step.clues})),
        grid.cells_of(basis & (move.before.on | move.before.off)),
        chain,
    )
