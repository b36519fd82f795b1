"""Steps put into words, for hints and for `explain`."""

from dataclasses import dataclass, field, replace

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.logic.ladder import Move
from tapa_engine.logic.model import Model
from tapa_engine.logic.tries import Link, Try
from tapa_engine.rules.wording import counted, uncapitalised

TRIES = {
    Difficulty.MEDIUM: "Two together",
    Difficulty.HARD: "One careful try",
    Difficulty.EXPERT: "Long try",
}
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
    _decided: Marks = field(default=Marks(), repr=False, compare=False)

    @property
    def decided(self) -> Marks:
        """As `shaded` and `cleared`, but with any symbols, stitches, moves or bars as well."""
        return self._decided


def describe(model: Model, move: Move, only_answer: bool = True) -> Step:
    if isinstance(move.cause, Try):
        step = _describe_try(model, move, move.cause)
    elif move.cause:
        step = _describe_finding(model, Link(move.cause, *move.before))
    else:
        source = (
            "A full search shows that" if only_answer else "In one of the puzzle's several answers,"
        )
        text = f"No step that can be explained works here. {source} {model.statement(move.decided)}"
        step = Step(REVEAL, move.difficulty, model.worded(f"{text}."))
    return _deciding(model, step, move.decided)


def _deciding(model: Model, step: Step, decided: Marks) -> Step:
    shaded, cleared = (model.grid.cells_of(mask & model.grid.cells) for mask in decided)
    return replace(step, shaded=shaded, cleared=cleared, _decided=decided)


def _describe_finding(model: Model, link: Link) -> Step:
    shade, clear, deducer, _ = link.finding
    grid = model.grid
    step = Step(
        deducer.technique(*link).name,
        deducer.difficulty,
        model.worded(deducer.sentence(*link)),
        clues=grid.cells_of(deducer.focus(link.finding)),
        basis=grid.cells_of(deducer.reason(*link, shade | clear) & grid.cells),
    )
    return _deciding(model, step, Marks(shade, clear))


def _describe_try(model: Model, move: Move, attempt: Try) -> Step:
    grid = model.grid
    chain = tuple(_describe_finding(model, link) for link in attempt.chain)
    when = "At once" if len(chain) == 1 else f"{counted(len(chain) - 1, 'forced step')} later"
    found = model.worded(model.statement(Marks(*attempt.decided)))
    supposed = model.worded(model.statement(Marks(*attempt.decided[::-1])))
    basis = grid.mask(cell for step in chain for cell in step.basis)
    return Step(
        TRIES[move.difficulty],
        move.difficulty,
        f"Suppose {supposed}.{model.marking.reminder} "
        f"{when}, {uncapitalised(chain[-1].text)} So {found}.",
        clues=tuple(sorted({cell for step in chain for cell in step.clues})),
        basis=grid.cells_of(basis & (move.before.on | move.before.off)),
        chain=chain,
    )
