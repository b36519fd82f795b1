"""A first visit's tiny puzzle, in which each step is explained and the player marks it."""

from functools import partial

from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.arguments import Argument
from tapa_engine.explain.coach import hint_for
from tapa_engine.genre import Problem
from tapa_engine.play import advice
from tapa_engine.play.advice import answers_of
from tapa_engine.play.game import Game, Origin
from tapa_engine.session.messages import Messages, Offer
from tapa_engine.session.screens.lesson import cells_left
from tapa_engine.session.screens.marking import MarkingScreen
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Controls, Highlight, Message
from tapa_engine.tasks import finish
from tapa_engine.words.say import Say, sentences


class TutorialScreen(MarkingScreen):
    name = "lesson"

    def __init__(
        self, problem: Problem, messages: Messages, settings: Settings, address: str, onward: Offer
    ) -> None:
        super().__init__(Game(problem, Origin.PRACTICE), messages, settings)
        self._address, self._onward = address, onward
        self._reasoner = self.game.reasoner(finish(answers_of(self.game))[0])
        self._step: Argument | None = None

    @property
    def address(self) -> str:
        return self._address

    def controls(self) -> Controls:
        return self.marking_controls(Say("session.tutorial"))

    def enter(self) -> None:
        self.moved()

    def moved(self) -> None:
        game, genre = self.game, self.problem.genre
        if wrong := game.wrong_cells(self._reasoner.answer):
            self.highlight = Highlight({"wrong": wrong})
            self.messages.complain(Say("session.not-quite"))
        elif game.solved:
            self._step, rules = None, sentences(*genre.guide.rules)
            done = Message(Say("session.tutorial-done"), tone="right", footer=rules)
            self.messages.say(done, self._onward)
        else:
            self._guide()

    def hint(self) -> None:
        if self.game.wrong_cells(self._reasoner.answer):
            self.change(self.game.undo)
        elif step := self._step:
            self.change(partial(advice.apply, self.game, step))

    def _guide(self) -> None:
        """Stay with a step until its shading is there. Its dots are the player's choice."""
        game, step = self.game, self._step
        wanted = step and (Marks(step.decided.on) if step.decided.on else step.decided)
        is_undone = game.history.can_redo
        if not step or not wanted or is_undone or not cells_left(game, wanted):
            marks = game.with_givens(game.marks)
            step = self._step = finish(hint_for(self._reasoner, marks, game.last_move))
            self.choose_tool_for(step.decided)
        how = "" if any(game.marks) else self.problem.marking.how
        self.explain(step, sentences(Say("session.mark-the-framed"), how))
