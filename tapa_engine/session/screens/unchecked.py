"""A puzzle under rules that we do not know. Only the player can say when it is done."""

from tapa_engine.formats.credits import with_rules_text
from tapa_engine.genre import Problem
from tapa_engine.session.commands import Action, Command, Describe
from tapa_engine.session.screens.game import GameScreen
from tapa_engine.session.screens.play import caption_of
from tapa_engine.session.view import Controls, Message
from tapa_engine.words.say import Say


class UncheckedScreen(GameScreen):
    name = "unchecked"
    is_judged = False
    _typed = ""
    """The rules as they stand in their field, before they are tidied."""

    @property
    def address(self) -> str:
        return ""

    def titled(self) -> Problem:
        return self.game.problem

    def controls(self) -> Controls:
        controls = self.game_controls(caption_of(self.game, self._platform.today()))
        return controls._replace(fields={"own-rules": self._typed or self.game.puzzle.rules})

    def do(self, command: Command) -> None:
        game = self.game
        match command:
            case Action.CALL_IT_DONE:
                self._saved.catch_up(game)
                game.won = game.is_called_done = True
                self._take_stock()
                self._saved.save(game, self._platform.now())
            case Describe("own-rules", text):
                self._saved.catch_up(game)
                game.problem, self._typed = with_rules_text(game.problem, text), text
                self._saved.save(game, self._platform.now())
            case _:
                super().do(command)

    def enter(self) -> None:
        self._take_stock()

    def hint(self) -> None:
        self._take_stock()

    def moved(self) -> None:
        self._saved.catch_up(self.game)
        self.game.won = self.game.is_called_done = False
        super().moved()

    def _take_stock(self) -> None:
        if self.game.is_called_done:
            self.messages.say(Message(Say("session.called-done"), tone="right"))
        elif trials := len(self.game.history.trials):
            self.messages.say(Say("session.on-trial", count=trials))
        else:
            self.messages.say(Say("session.other-rules"))
