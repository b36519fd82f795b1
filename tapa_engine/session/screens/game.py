"""A game on the board: its clock, its trials, and saving each move."""

from abc import abstractmethod

from tapa_engine.play.game import Game, Origin
from tapa_engine.session.commands import Action, Command
from tapa_engine.session.messages import Messages
from tapa_engine.session.platform import Platform
from tapa_engine.session.screens.marking import MarkingScreen
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Controls, Highlight
from tapa_engine.storage.results import clock
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.words.say import Text


class GameScreen(MarkingScreen):
    def __init__(
        self,
        game: Game,
        messages: Messages,
        settings: Settings,
        saved_games: SavedGames,
        platform: Platform,
    ) -> None:
        super().__init__(game, messages, settings)
        self._saved, self._platform = saved_games, platform

    @abstractmethod
    def _take_stock(self) -> None:
        """Say how the game stands, after a change."""

    def do(self, command: Command) -> None:
        match command:
            case Action.RESET:
                self.change(self.game.reset)
            case Action.BEGIN_TRIAL:
                self.change(self.game.begin_trial)
            case Action.KEEP_TRIAL:
                self.change(self.game.history.keep_trial)
            case Action.DROP_TRIAL:
                self.change(self.game.history.drop_trial)
            case _:
                super().do(command)

    def game_controls(self, caption: Text) -> Controls:
        trials, time = len(self.game.history.trials), clock(self.game.seconds)
        return self.marking_controls(caption)._replace(trials=trials, time=time)

    def tick(self) -> None:
        game = self.game
        has_only_come_with_marks = game.origin is Origin.PRACTICE and not (
            game.log.entries or game.hints or game.seconds
        )
        if game.is_begun and not (game.won or has_only_come_with_marks):
            game.seconds += 1

    def moved(self) -> None:
        self._saved.catch_up(self.game)
        self.game.log_move()
        self._take_stock()
        self._saved.save(self.game, self._platform.now())
        self._platform.ask_to_persist()

    def follow(self) -> None:
        """Show the game as another tab has left it."""
        self.cancel()
        self.highlight = Highlight()
        self._take_stock()
