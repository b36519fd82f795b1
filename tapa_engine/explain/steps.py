"""Steps put into words, for hints and for `explain`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.cases import Cases
from tapa_engine.explain.ladder import REVEAL, Inference
from tapa_engine.explain.lookahead import Link, Try
from tapa_engine.explain.trees import Split
from tapa_engine.genre import Problem
from tapa_engine.wording import capitalised, counted, uncapitalised


@dataclass(frozen=True, slots=True)
class Case:
    """One way in which a clue, room, island or group could go."""

    kept: bool
    text: str
    """What it marks, or, if it is dropped, the rule that it breaks."""
    shaded: tuple[Cell, ...]
    cleared: tuple[Cell, ...]
    culprits: tuple[Cell, ...] = ()
    _marks: Marks = field(default=Marks(), repr=False, compare=False)

    @property
    def marks(self) -> Marks:
        return self._marks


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
    """For a try: what would follow from the opposite mark. The last of these breaks a rule.

    A link may be a try itself. A split has one link for each mark, with that branch as its chain.
    """
    _decided: Marks = field(default=Marks(), repr=False, compare=False)
    cases: tuple[Case, ...] = ()
    """For a step by cases: each way that was weighed, kept or dropped."""

    @property
    def decided(self) -> Marks:
        """As `shaded` and `cleared`, but with any symbols, stitches, moves or bars as well."""
        return self._decided


def describe(problem: Problem, inference: Inference, only_answer: bool = True) -> Step:
    if isinstance(cause := inference.cause, Try):
        step = _describe_try(problem, cause)
    elif isinstance(cause, Split):
        step = _describe_split(problem, cause)
    elif isinstance(cause, Cases):
        step = _describe_cases(problem, inference.before, cause)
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


def _describe_chain(problem: Problem, chain: Sequence[Link | Try]) -> tuple[Step, ...]:
    return tuple(
        _describe_try(problem, step) if isinstance(step, Try) else _describe_link(problem, step)
        for step in chain
    )


def _with_chain(problem: Problem, cause: Try | Split, text: str, chain: tuple[Step, ...]) -> Step:
    grid, clues = problem.grid, tuple(sorted({cell for step in chain for cell in step.clues}))
    basis = grid.cells_of(cause.basis & grid.cells)
    step = Step(
        cause.technique.name, cause.technique.grade, text, clues=clues, basis=basis, chain=chain
    )
    return _deciding(grid, step, Marks(cause.shade, cause.clear))


def _describe_try(problem: Problem, attempt: Try) -> Step:
    voice, chain = problem.voice, _describe_chain(problem, attempt.chain)
    when = "At once" if len(chain) == 1 else f"{counted(len(chain) - 1, 'forced step')} later"
    found, supposed = (
        voice.outcome(attempt.shade, attempt.clear),
        voice.outcome(attempt.clear, attempt.shade),
    )
    text = (
        f"Suppose {supposed}.{voice.words.reminder} {when}, {uncapitalised(chain[-1].text)} So "
        f"{found}."
    )
    return _with_chain(problem, attempt, text, chain)


def _describe_split(problem: Problem, split: Split) -> Step:
    voice, marks = problem.voice, (Marks(split.bit), Marks(off=split.bit))
    branches = []
    for supposed, links in zip(marks, split.chains, strict=True):
        branch = _with_chain(
            problem, split, f"Suppose {voice.outcome(*supposed)}.", _describe_chain(problem, links)
        )
        branches.append(_deciding(problem.grid, branch, supposed))
    either = " or ".join(voice.outcome(*supposed) for supposed in marks)
    text = f"Either {either}. Both ways, it follows that {voice.outcome(split.shade, split.clear)}."
    return _with_chain(problem, split, text, tuple(branches))


def _describe_cases(problem: Problem, before: Marks, step: Cases) -> Step:
    grid, voice, subject = problem.grid, problem.voice, step.subject
    cases, basis = [], subject.basis
    for marks, cause in step.all():
        text, culprits = capitalised(voice.outcome(*marks.within(grid.cells | marks.on))) + ".", 0
        if cause:
            found, _, on, off = cause
            text, culprits = voice.sentence(found, on, off), found.source.culprits(found, on, off)
            basis |= found.source.reason(found, on, off, 0)
        shaded, cleared, blamed = (grid.cells_of(mask & grid.cells) for mask in (*marks, culprits))
        cases.append(Case(not cause, text, shaded, cleared, blamed, marks))
    kept = sum(case.kept for case in cases)
    falling = {0: "", 1: " One breaks a rule."}.get(
        len(cases) - kept, f" {len(cases) - kept} break a rule."
    )
    rest = {1: "the other" if len(cases) == 2 else "the last", 2: "the other two"}.get(
        kept, f"the other {kept}"
    )
    if kept == len(cases):
        rest = {1: "it", 2: "both"}.get(kept, "all of them")
    return Step(
        step.technique.name,
        step.technique.grade,
        f"{voice.listing(subject, step.source)}.{falling} In {rest}, "
        f"{voice.outcome(step.shade, step.clear)}.",
        clues=grid.cells_of(subject.clues),
        basis=grid.cells_of((basis | subject.cells) & (before.on | before.off) & grid.cells),
        cases=tuple(sorted(cases, key=lambda case: not case.kept)),
    )
