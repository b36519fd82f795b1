"""A puzzle's solve, step by step, forward and back. The player's own marks are untouched."""

from collections.abc import Callable
from functools import reduce

from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import grade_name
from tapa_engine.explain.arguments import argument_for
from tapa_engine.explain.faults import clue_states, tally
from tapa_engine.explain.reasoner import Inference
from tapa_engine.play import advice
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Key
from tapa_engine.session.commands import Action, Command
from tapa_engine.session.messages import Messages
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.view import Controls, Highlight, Message, Picture, disabled
from tapa_engine.tasks import Running, Task
from tapa_engine.words.say import Say, labels

STEP_KEYS = {"PageUp": -1, "p": -1, "PageDown": 1, "n": 1, " ": 1}


class WalkScreen(Screen):
    name = "walk"

    def __init__(
        self,
        game: Game,
        messages: Messages,
        source: str,
        position: int,
        count_hint: Callable[[], None],
        learn: Callable[[str], None],
    ) -> None:
        """`source` is the address of the screen whose puzzle it is. `learn` opens a lesson."""
        super().__init__(game.problem, messages)
        self._game, self._source = game, source
        self._count_hint, self._learn = count_hint, learn
        self._inferences: list[Inference] = []
        self._position = max(position, 0)
        """The step on show. One past the last is the solved board."""
        self._taught = ""
        """The key of the technique on show, if it has a lesson."""
        self._picture = Picture(self.problem)

    @property
    def address(self) -> str:
        step = str(self._position + 1) if self._position else ""
        return "/".join(part for part in ("walk", step, self._source) if part)

    @property
    def source(self) -> str:
        return self._source

    def picture(self) -> Picture:
        return self._picture

    def controls(self) -> Controls:
        back, on = self._position > 0, self._position < len(self._inferences)
        able = {
            **dict.fromkeys((Action.FIRST, Action.BACK), back),
            **dict.fromkeys((Action.FORWARD, Action.LAST), on),
            Action.LESSON: bool(self._taught),
        }
        return Controls(Say("session.walk-through"), disabled(able))

    def do(self, command: Command) -> None:
        match command:
            case Action.FIRST:
                self._go(-len(self._inferences))
            case Action.BACK:
                self._go(-1)
            case Action.FORWARD:
                self._go(1)
            case Action.LAST:
                self._go(len(self._inferences))
            case Action.LESSON if self._taught:
                self._learn(self._taught)
            case _:
                super().do(command)

    def enter(self) -> None:
        if self._inferences:
            self._go(0)
        else:
            self.messages.say(Say("session.working-out"))
            self.tasks["solve"] = Running(self._solve(), self._begin, self._report)

    def leave(self) -> None:
        self.messages.progress = None

    def key(self, key: Key) -> bool:
        if key.name not in STEP_KEYS or key.control or key.alt:
            return False
        self._go(STEP_KEYS[key.name])
        return True

    def _solve(self) -> Task[list[Inference]]:
        answers = yield from advice.answers_of(self._game)
        return (yield from self._game.reasoner(answers[0]).whole_solve()) if answers else []

    def _report(self, progress: float) -> None:
        self.messages.progress = progress

    def _begin(self, inferences: list[Inference]) -> None:
        self._inferences, self.messages.progress = inferences, None
        if inferences:
            self._count_hint()
            self._go(0)
        else:
            self.messages.say(Say("session.nothing-to-walk-through"))

    def _go(self, steps: int) -> None:
        if not (total := len(self._inferences)):
            return
        position = self._position = max(0, min(self._position + steps, total))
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
            self.messages.say(Message(Say("session.solved-in-steps", count=total), tone="right"))
        else:
            step = argument_for(self.problem, inference, len(self._game.answers or ()) == 1)
            self._taught = step.technique.key if step.technique.is_taught else ""
            place = Say("session.step-number", number=position + 1, total=total)
            self.explain(step, labels(place, grade_name(step.technique.grade)))
