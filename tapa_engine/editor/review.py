"""What a setter wants to know of a draft."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Marks, PlacedClues
from tapa_engine.difficulty import EASY, Difficulty
from tapa_engine.editor.forcing import forced
from tapa_engine.editor.unfinished import as_unfinished
from tapa_engine.explain.faults import clue_states, faults
from tapa_engine.explain.reasoner import Inference, Reasoner
from tapa_engine.formats.reading import impossibility
from tapa_engine.genre import Problem
from tapa_engine.rules.highlights import highlights_of
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import propagate
from tapa_engine.solver.search import Search
from tapa_engine.solver.verdict import answer_extending, first_two_answers
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say, Text

SEARCH_STEPS = 20_000
"""For each of the many searches that one aid makes. A clue is kept where that settles nothing."""


class Verdict(NamedTuple):
    answers: list[int]
    """Up to two, by all the rules."""
    witness: Bitboard | None
    """An answer by the rules that a draft must meet already. With none, its givens conflict."""


class Profile(NamedTuple):
    """The course of the solve of a puzzle with one answer."""

    inferences: list[Inference]
    grade: Difficulty
    techniques: dict[Say, int]
    """Their names, the easiest first, each with its count of steps."""
    hardest: int
    """The number of that step."""


def verdict(problem: Problem) -> Task[Verdict]:
    if not impossibility(problem) and (answers := (yield from first_two_answers(problem.model))):
        return Verdict(answers, answers[0])
    loose = as_unfinished(problem)
    if impossibility(loose):
        return Verdict([], None)
    return Verdict([], (yield from answer_extending(loose.model, Marks())))


def profile(problem: Problem, answer: Bitboard) -> Task[Profile]:
    inferences = yield from Reasoner(problem, answer).whole_solve()
    needed = [each for each in inferences if answer & ~each.before.on]

    def effort(inference: Inference) -> tuple[int, int]:
        return inference.difficulty.rank, inference.technique.order

    hardest = max(range(len(needed)), key=lambda number: effort(needed[number]), default=0)
    techniques = [each.technique for each in sorted(needed, key=effort)]
    names = {technique.key: technique.name for technique in techniques}
    counts = Counter(names[technique.key] for technique in techniques)
    return Profile(inferences, needed[hardest].difficulty if needed else EASY, counts, hardest)


def still_open(model: Model, first: Bitboard, second: Bitboard) -> Task[Bitboard]:
    """The variables on which its answers differ."""
    varying, fixed = first ^ second, model.given
    while unsure := model.variables & ~(varying | fixed.on | fixed.off):
        bit = lowest(unsure)
        opposite = Marks(bit & ~first, bit & first)
        # Guessing against the first answer wherever it is still unsure settles many cells at once.
        other = yield from answer_extending(model, fixed.joined(opposite), prefer=first ^ unsure)
        if other is not None:
            varying |= first ^ other
        else:
            on, off = fixed.on | opposite.off, fixed.off | opposite.on
            fixed = Marks(*propagate(model.easy, on, off, EVERYTHING) or (on, off))
    return varying


def conflict(problem: Problem) -> Task[PlacedClues]:
    """Of a draft with no witness, clues that conflict, and do not if any one of them goes."""
    loose, clues = as_unfinished(problem), problem.puzzle.clues
    size = len(clues)
    while size > 1:
        size, start = (size + 1) // 2, 0
        while start < len(clues):
            fewer = clues[:start] + clues[start + size :]
            if (yield from count_answers(with_only(loose, fewer), 1)) == 0:
                clues = fewer
            else:
                start += size
    return clues


def spare_clues(problem: Problem, answer: Bitboard) -> Task[PlacedClues]:
    """The clues that could each go, though perhaps not all at once."""
    clues, spare = problem.puzzle.clues, []
    for number, placed in enumerate(clues):
        fewer = with_only(problem, clues[:number] + clues[number + 1 :])
        is_answer = not answer & ~fewer.model.variables and fewer.model.accepts(answer)
        if is_answer and (yield from count_answers(fewer, 2)) == 1:
            spare.append(placed)
    return tuple(spare)


def count_answers(problem: Problem, most: int, steps: int = SEARCH_STEPS) -> Task[int | None]:
    """Count answers. It gives None if that takes too long, or if some given is impossible."""
    yield None
    if impossibility(problem):
        return None
    search = Search(problem.model)
    for count in range(most):
        looking = search.next_answer()
        yield from islice(looking, steps)
        if len(search.found) == count:
            return None if list(islice(looking, 1)) or len(search.found) > count else count
    return most


def with_only(problem: Problem, clues: PlacedClues) -> Problem:
    return Problem(problem.genre, problem.puzzle.with_clues(clues))


def first_break(problem: Problem) -> Task[tuple[Text, Bitboard]]:
    """The rule that direct steps run into, and its cells, if they do."""
    _, marks, broken = yield from forced(problem)
    if not broken:
        return "", 0
    cells = broken.cells or broken.clues or highlights_of(broken.source).culprits(broken, *marks)
    return problem.voice.sentence(broken, *marks), problem.grid.flattened(cells)


def impossible_clues(problem: Problem) -> tuple[Bitboard, Text]:
    """The clues that cannot be met even on an empty board, and why the first cannot."""
    model = problem.model
    _, broken = clue_states(model, model.given)
    about = (fault for fault in faults(model, model.given, clues_only=True) if fault.clues & broken)
    return broken, impossibility(problem) or next((f.complaint(problem.voice) for f in about), "")
