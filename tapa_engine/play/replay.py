"""What a player's own solve shows: where the time went, mistakes, leaps, and what they found."""

from collections.abc import Mapping
from enum import Enum, auto
from itertools import accumulate, pairwise
from operator import or_
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, HARD
from tapa_engine.explain.cases import Cases
from tapa_engine.explain.dependencies import after, easy_round, goes_without_saying, is_routine
from tapa_engine.explain.looking import Position
from tapa_engine.explain.reasoner import Inference, Reasoner
from tapa_engine.ladder import CAREFUL_TRY
from tapa_engine.play.advice import answers_of
from tapa_engine.play.game import Game
from tapa_engine.play.move_log import Move
from tapa_engine.play.tally import Tally
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.protocol import Deduction
from tapa_engine.tasks import Task

SHORTEST_PAUSE = 20
"""In seconds. A pause must also be several times as long as the player's usual move."""
PAUSE_IN_USUAL_MOVES = 4
MOST_PAUSES = MOST_LEAPS = 5
ROUNDS_SEEN_AHEAD = 3
"""A player may see this many rounds of direct steps without marking any."""


class Kind(Enum):
    PAUSE = auto()
    MISTAKE = auto()
    LEAP = auto()
    """A right move that logic did not yet support."""


class Moment(NamedTuple):
    """Something to show just before a move is made."""

    move: int
    kind: Kind
    cells: Bitboard = 0


class Replay(NamedTuple):
    moves: list[Move]
    thought: list[int]
    """The seconds before each move."""
    moments: list[Moment]
    tallies: dict[str, Tally]


def replay_of(game: Game) -> Task[Replay]:
    """Judge each move of a won game. With several answers, none is a mistake or a leap."""
    moves, answers = game.moves(), (yield from answers_of(game))
    if not moves:
        return Replay([], [], [], {})
    model, reasoner, only_answer = game.model, game.reasoner(answers[0]), len(answers) == 1
    thought, taken_back = _thinking_times(moves), _taken_back(moves)
    mistakes, leaps, steps = list[Moment](), list[Moment](), dict[tuple[object, ...], bool]()
    for number, move in enumerate(moves):
        yield number / len(moves)
        placed = move.placed.within(model.variables)
        right = reasoner.right_marks(placed).known
        if move.was_on_trial or not only_answer:
            continue
        if wrong := placed.known & ~right:
            mistakes.append(Moment(number, Kind.MISTAKE, model.grid.flattened(wrong)))
        elif right and not _is_from_before_the_clock(number, moves):
            marks = model.given.joined(reasoner.right_marks(move.before))
            used, unsupported = yield from _support(reasoner, marks, right)
            for step in used if right & ~taken_back[number] else ():
                steps.setdefault(_identity(step), move.was_hinted)
            if unsupported and not move.was_hinted:
                leaps.append(Moment(number, Kind.LEAP, model.grid.flattened(unsupported)))
    moments = [*_pauses(thought), *mistakes[:1], *leaps[:MOST_LEAPS]]
    moments.sort(key=lambda moment: (moment.move, moment.kind.value))
    return Replay(moves, thought, moments, _tallies(steps))


def _is_from_before_the_clock(number: int, moves: list[Move]) -> bool:
    """Whether a move stands for all that was done before the game's moves were timed."""
    return number == 0 and moves[0].seconds is None and moves[-1].seconds is not None


def _taken_back(moves: list[Move]) -> list[Bitboard]:
    """From each move on, the marks that were removed. A tap that was undone found nothing."""
    removed = (move.before.known & ~move.after.known for move in reversed(moves))
    return list(accumulate(removed, or_))[::-1]


def _thinking_times(moves: list[Move]) -> list[int]:
    clock = [moves[0].seconds, *(move.seconds for move in moves)]
    return [0 if a is None or b is None else max(0, b - a) for a, b in pairwise(clock)]


def _pauses(thought: list[int]) -> list[Moment]:
    least = max(SHORTEST_PAUSE, PAUSE_IN_USUAL_MOVES * sorted(thought)[len(thought) // 2])
    longest = sorted(range(len(thought)), key=lambda number: -thought[number])[:MOST_PAUSES]
    return [Moment(number, Kind.PAUSE) for number in longest if thought[number] >= least]


def _support(
    reasoner: Reasoner, marks: Marks, made: Bitboard
) -> Task[tuple[list[Inference], Bitboard]]:
    """The steps that decide what a move marked, and those of its marks that none does."""
    model, used, idle_rounds = reasoner.model, list[Inference](), 0
    marks = model.with_implied(marks)
    while made & ~marks.known and idle_rounds < ROUNDS_SEEN_AHEAD:
        yield None
        steps = easy_round(model, marks)
        routine = list(filter(is_routine, steps))
        wanted = made & ~marks.known
        if hits := [step for step in steps if step.decided.known & wanted]:
            steps, idle_rounds = hits, 0
        elif routine:
            steps = routine
        elif harder := (yield from _harder_step(reasoner, marks, wanted)):
            steps = hits = [harder]
            idle_rounds = 0
        else:
            steps = steps or (yield from _any_harder_step(reasoner, marks, wanted))
            idle_rounds += 1
        used += (step for step in hits if not goes_without_saying(step))
        marks = after(marks, steps)
    return used, made & ~marks.known


def _harder_step(reasoner: Reasoner, marks: Marks, wanted: Bitboard) -> Task[Inference | None]:
    """A step above easy and below expert that decides one of some variables."""
    position = Position(reasoner.model, marks, reasoner.answer, wanted)
    for rung in reasoner.problem.genre.ladder:
        if EASY.rank < rung.grade.rank <= HARD.rank:
            for cause in position.steps(rung):
                yield None
                is_in_reach = cause and cause.technique.grade.rank <= rung.grade.rank
                step = Inference.of(reasoner.model, marks, cause) if is_in_reach else None
                if step and step.decided.known & wanted:
                    return step
    return None


def _any_harder_step(reasoner: Reasoner, marks: Marks, wanted: Bitboard) -> Task[list[Inference]]:
    """The step that a hint would give there, which the player may have seen and left unmarked."""
    cells = reasoner.model.grid.flattened(wanted)
    cause = yield from reasoner.first_step(marks, CAREFUL_TRY, last_move=cells)
    return [Inference.of(reasoner.model, marks, cause)] if cause else []


def _identity(step: Inference) -> tuple[object, ...]:
    """What the taps that share one step have in common, so that it counts once."""
    cause = step.cause
    about = cause.subject if isinstance(cause, Cases) else cause
    if isinstance(about, Deduction | Subject) and (about.clues or about.cells):
        return step.technique.key, about.clues, about.cells
    return step.technique.key, step.decided


def _tallies(steps: Mapping[tuple[object, ...], bool]) -> dict[str, Tally]:
    tallies: dict[str, Tally] = {}
    for (key, *_), was_hinted in steps.items():
        once = Tally(hinted=1) if was_hinted else Tally(unaided=1)
        tallies[str(key)] = Tally.of([once, tallies.get(str(key), Tally())])
    return tallies
