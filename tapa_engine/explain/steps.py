"""Steps put into words, for hints and for `explain`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Marks, Place
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.cases import Cases, Weighed
from tapa_engine.explain.ladder import REVEAL, Inference
from tapa_engine.explain.lookahead import Link, Try
from tapa_engine.explain.trees import Split
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import Deduction
from tapa_engine.wording import capitalised, counted, uncapitalised

MOST_WAYS = 24
"""More than these, where none is dropped, teach nothing by being listed."""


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
    _subject: Bitboard = field(default=0, repr=False, compare=False)
    _supposed: Marks = field(default=Marks(), repr=False, compare=False)
    _near_misses: Bitboard = field(default=0, repr=False, compare=False)

    @property
    def near_misses(self) -> Bitboard:
        """Where no clue reaches the cells, those that come closest."""
        return self._near_misses

    @property
    def supposed(self) -> Marks:
        """The mark that a try, or a branch of a split, starts from."""
        return self._supposed

    @property
    def subject(self) -> Bitboard:
        """The room, line or group that the step is about."""
        return self._subject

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
        step = replace(step, cases=_ways_of(problem, cause, inference.before))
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
    reason = found.source.reason(whole, on, off, wanted)
    step = Step(
        found.technique.name,
        found.technique.grade,
        problem.voice.sentence(found, on, off),
        clues=grid.cells_of(found.clues),
        basis=grid.cells_of(found.source.evidence(reason, on, off)),
        _subject=found.source.area(found),
        _near_misses=found.source.near_misses(found),
    )
    return _deciding(grid, step, Marks(found.shade, found.clear))


def _ways_of(problem: Problem, found: Deduction, before: Marks) -> tuple[Case, ...]:
    if "{ways}" not in found.source.template(found, *before) or not 1 < found.number <= MOST_WAYS:
        return ()
    ways = (before.joined(Marks(*way)).toggled(before) for way in found.source.ways(found, *before))
    return tuple(_case(problem, Weighed(marks, None)) for marks in ways)


def _case(problem: Problem, weighed: Weighed) -> Case:
    grid, voice, (marks, cause) = problem.grid, problem.voice, weighed
    outcome = voice.outcome(*marks.within(grid.cells | marks.on)) or "nothing more is marked"
    text, culprits = f"{capitalised(outcome)}.", 0
    if cause:
        found, _, on, off = cause
        text, culprits = voice.sentence(found, on, off), found.source.culprits(found, on, off)
        culprits |= found.clues * (problem.genre.notation.place not in (Place.POINT, Place.MARGIN))
        if not culprits & grid.cells:
            culprits = found.source.evidence(culprits, on, off) or found.source.area(found)
    shaded, cleared, blamed = (grid.cells_of(mask & grid.cells) for mask in (*marks, culprits))
    return Case(not cause, text, shaded, cleared, blamed, marks)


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
    step = _with_chain(problem, attempt, text, chain)
    return replace(step, _supposed=Marks(attempt.clear, attempt.shade))


def _describe_split(problem: Problem, split: Split) -> Step:
    voice, marks = problem.voice, (Marks(split.bit), Marks(off=split.bit))
    branches = []
    for supposed, links in zip(marks, split.chains, strict=True):
        branch = _with_chain(
            problem, split, f"Suppose {voice.outcome(*supposed)}.", _describe_chain(problem, links)
        )
        branches.append(_deciding(problem.grid, replace(branch, _supposed=supposed), supposed))
    either = " or ".join(voice.outcome(*supposed) for supposed in marks)
    text = f"Either {either}. Both ways, it follows that {voice.outcome(split.shade, split.clear)}."
    return _with_chain(problem, split, text, tuple(branches))


def _describe_cases(problem: Problem, before: Marks, step: Cases) -> Step:
    grid, voice, subject = problem.grid, problem.voice, step.subject
    weighed, basis = step.all(), subject.basis
    cases = [_case(problem, each) for each in weighed]
    for found, _, on, off in filter(None, (each.cause for each in weighed)):
        basis |= found.source.reason(found, on, off, 0)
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
        f"{voice.listing(subject, step.source, step.shade | step.clear)}.{falling} In {rest}, "
        f"{voice.outcome(step.shade, step.clear)}.",
        clues=grid.cells_of(subject.clues),
        basis=grid.cells_of(basis & (before.on | before.off) & grid.cells),
        _subject=step.source.area(subject),
        cases=tuple(sorted(cases, key=lambda case: not case.kept)),
    )
