"""Steps put into words, for hints and for `explain`."""

from dataclasses import dataclass, field, replace

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.ladder import REVEAL, Inference
from tapa_engine.explain.lookahead import Link, Try
from tapa_engine.genre import Problem
from tapa_engine.wording import counted, uncapitalised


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
    _decided: Marks = field(default=Marks(), repr=False, compare=False)

    @property
    def decided(self) -> Marks:
        """As `shaded` and `cleared`, but with any symbols, stitches, moves or bars as well."""
        return self._decided


def describe(problem: Problem, inference: Inference, only_answer: bool = True) -> Step:
    if isinstance(cause := inference.cause, Try):
        step = _describe_try(problem, inference.before, cause)
    elif cause:
        step = _describe_link(problem, Link(cause, cause.decided, *inference.before))
    else:
        source = (
            "A full search shows that" if only_answer else "In one of the puzzle's several answers,"
        )
        found = problem.voice.outcome(*inference.decided)
        step = Step(
            REVEAL.name,
            REVEAL.grade,
            f"No step that can be explained works here. {source} {found}.",
        )
    return _deciding(problem.grid, step, inference.decided)


def _deciding(grid: Grid, step: Step, decided: Marks) -> Step:
    shaded, cleared = (grid.cells_of(mask & grid.cells) for mask in decided)
    return replace(step, shaded=shaded, cleared=cleared, _decided=decided)


def _describe_link(problem: Problem, link: Link) -> Step:
    whole, wanted, on, off = link
    grid, found = problem.grid, whole.only(wanted)
    step = Step(
        found.technique.name,
        found.technique.grade,
        problem.voice.sentence(found, on, off),
        clues=grid.cells_of(found.clues),
        basis=grid.cells_of(found.source.reason(whole, on, off, wanted) & grid.cells),
    )
    return _deciding(grid, step, Marks(found.shade, found.clear))


def _describe_try(problem: Problem, before: Marks, attempt: Try) -> Step:
    grid, voice = problem.grid, problem.voice
    chain = tuple(_describe_link(problem, link) for link in attempt.chain)
    when = "At once" if len(chain) == 1 else f"{counted(len(chain) - 1, 'forced step')} later"
    found, supposed = (
        voice.outcome(attempt.shade, attempt.clear),
        voice.outcome(attempt.clear, attempt.shade),
    )
    basis = grid.mask(cell for step in chain for cell in step.basis)
    return Step(
        attempt.technique.name,
        attempt.technique.grade,
        f"Suppose {supposed}.{voice.words.reminder} {when}, {uncapitalised(chain[-1].text)} So "
        f"{found}.",
        clues=tuple(sorted({cell for step in chain for cell in step.clues})),
        basis=grid.cells_of(basis & (before.on | before.off)),
        chain=chain,
    )
