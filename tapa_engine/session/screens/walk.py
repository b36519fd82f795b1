"""A puzzle's solve, step by step, forward and back. The player's own marks are untouched."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.faults import clue_states, tally
from tapa_engine.explain.reasoner import Inference
from tapa_engine.explain.steps import Step, describe
from tapa_engine.play import advice
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Key
from tapa_engine.play.lessons import lesson_entries
from tapa_engine.session.desk import Desk
from tapa_engine.session.screens.screen import Commands, Screen
from tapa_engine.session.view import Controls, Highlight, Message, Picture, disabled
from tapa_engine.tasks import Running, Task
from tapa_engine.wording import counted

MOST_REVIEWED = 4
_KEYS = {"PageUp": -1, "p": -1, "PageDown": 1, "n": 1, " ": 1}


class WalkScreen(Screen):
    name, place, caption = "walk", "walk", "Walk-through"
    learn: Callable[[str], None]
    """Opens the lesson of a technique."""

    def __init__(self, desk: Desk, game: Game, source: str, position: int = 0) -> None:
        """`source` is the address of the screen whose puzzle it is."""
        super().__init__(desk, game.problem)
        self._game, self._source = game, source
        self._inferences: list[Inference] = []
        self._stops: Sequence[int] = ()
        """The steps to show, by number. One past the last is the solved board."""
        self._position = max(position, 0)
        self._taught = ""
        """The technique on show, if it has a lesson."""
        self._picture = Picture(self.problem)

    @property
    def address(self) -> str:
        step = str(self._position + 1) if self._position else ""
        return "/".join(part for part in (self.place, step, self._source) if part)

    @property
    def source(self) -> str:
        return self._source

    def picture(self) -> Picture:
        return self._picture

    def controls(self) -> Controls:
        back, on = self._position > 0, self._position + 1 < len(self._stops)
        idle = disabled(first=back, back=back, forward=on, last=on, lesson=bool(self._taught))
        return Controls(self.caption, idle)

    def commands(self) -> Commands:
        far = len(self._inferences)
        steps = {"first": -far, "back": -1, "forward": 1, "last": far}
        moves = {name: partial(self._go, count) for name, count in steps.items()}
        return {**moves, "lesson": partial(self.learn, self._taught)} if self._taught else moves

    def enter(self) -> None:
        if self._stops:
            self._go(0)
        else:
            self.messages.say("Working out the steps…")
            self.tasks["solve"] = Running(self._solve(), self._begin, self._report)

    def leave(self) -> None:
        self.messages.progress = None

    def key(self, key: Key) -> bool:
        if key.name not in _KEYS or key.control or key.alt:
            return False
        self._go(_KEYS[key.name])
        return True

    def _solve(self) -> Task[list[Inference]]:
        answers = yield from advice.answers_of(self._game)
        return (yield from self._game.reasoner(answers[0]).whole_solve()) if answers else []

    def _report(self, progress: float) -> None:
        self.messages.progress = progress

    def _begin(self, inferences: list[Inference]) -> None:
        self._inferences, self.messages.progress = inferences, None
        if inferences:
            self._stops = self._choose(inferences)
            self.desk.saved_games.catch_up(self._game)
            self._game.count_hint()
            self.desk.save(self._game)
            self._go(0)
        else:
            self.messages.say("This puzzle has no answer, so there is nothing to walk through.")

    def _go(self, steps: int) -> None:
        if not (total := len(self._inferences)):
            return
        self._position = max(0, min(self._position + steps, len(self._stops) - 1))
        position = self._stops[self._position]
        model, inference = self.problem.model, self._inferences[min(position, total - 1)]
        finished = position == total
        whole = inference.before.joined(inference.decided) if finished else inference.before
        marks = reduce(
            Marks.joined, (each.decided for each in self._inferences[:position]), Marks()
        )
        met, broken = clue_states(model, whole)
        self._picture = Picture(
            self.problem, marks, met, broken, 0, finished, tally(model, whole.on)
        )
        if finished:
            self.highlight, self._taught = Highlight(), ""
            self.messages.say(Message(f"Solved in {counted(total, 'step')}.", tone="right"))
        else:
            step = describe(self.problem, inference, len(self._game.answers or ()) == 1)
            lessons = (name for name, *_ in lesson_entries(self.problem.genre))
            self._taught = step.technique if step.technique in lessons else ""
            self._tell(step, f"Step {position + 1} of {total} · {step.difficulty}")

    def _choose(self, inferences: list[Inference]) -> Sequence[int]:
        return range(len(inferences) + 1)

    def _tell(self, step: Step, place: str) -> None:
        self.explain(step, place)


class ReviewScreen(WalkScreen):
    """The few hardest steps."""

    place, caption = "review", "Review"

    def _choose(self, inferences: list[Inference]) -> Sequence[int]:
        """Of each technique its first step. Those after the win are no part of the solve."""
        last = max((n for n, each in enumerate(inferences) if each.decided.on), default=0)
        first_of: dict[tuple[int, int, str], int] = {}
        for number, inference in enumerate(inferences[: last + 1]):
            name, grade, order, *_ = inference.technique
            first_of.setdefault((grade.rank, order, name), number)
        return sorted(first_of[key] for key in sorted(first_of)[-MOST_REVIEWED:])

    def _tell(self, step: Step, place: str) -> None:
        count = f"{self._position + 1} of the {len(self._stops)} hardest"
        self.explain(step, f"{place} · {count}")
