"""The player's game: putting it on the board, coming back to it, and keeping it saved."""

from collections.abc import Callable

from tapa_engine.formats.reading import Reading
from tapa_engine.genre import Problem
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.tally import Tally
from tapa_engine.session.commands import Action
from tapa_engine.session.display import Display
from tapa_engine.session.messages import Messages, Topic
from tapa_engine.session.platform import Platform
from tapa_engine.session.previews import keep_preview, preview
from tapa_engine.session.screens.game import GameScreen
from tapa_engine.session.screens.play import PlayScreen
from tapa_engine.session.screens.unchecked import UncheckedScreen
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Picture
from tapa_engine.session.wins import Wins
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.tasks import Running
from tapa_engine.words.say import Say


class Playing:
    game: Game
    """The game to come back to from a lesson, a walk-through, the editor or a play-test."""

    def __init__(
        self,
        display: Display,
        messages: Messages,
        settings: Settings,
        saved_games: SavedGames,
        platform: Platform,
        retry_unsaved: Callable[[], None],
    ) -> None:
        self._display, self._messages, self._settings = display, messages, settings
        self._saved, self._platform, self._retry_unsaved = saved_games, platform, retry_unsaved
        self._wins = Wins(saved_games.store, messages, settings, platform)
        self._tested: Game | None = None
        self._previewed: Picture | None = None
        self.after_each: list[Callable[[Game], None]] = []
        """What follows when a game has been put on the board."""

    @property
    def task(self) -> Running[dict[str, Tally]] | None:
        return self._wins.task

    def play(self, game: Game) -> None:
        self.take_up(game)
        self._show(self.game)
        for follow in self.after_each:
            follow(self.game)

    def take_up(self, game: Game) -> None:
        """Make a game the one to come back to, without showing it."""
        game = game if game.key else self._saved.take_up(game)
        if self._display.has_begun and self.game is not game:
            self.save()
        self.game = game
        self._saved.make_current(game, self._platform.now())

    def resume(self, key: str | None = None) -> None:
        """Show a saved game, or else the one that waits."""
        other = self._saved.open(key) if key and key != self.game.key else None
        self.play(other or self.game)

    def play_test(self, problem: Problem, draft_name: str) -> None:
        """Play a draft. Its game has no key, so it is not saved and touches no other."""
        if not self._tested or self._tested.puzzle != problem.puzzle:
            self._tested = Game(problem, Origin.PRACTICE)
        self._tested.problem = problem  # Equal puzzles may differ in title and author.
        self._show(self._tested, draft_name)
        self._messages.stand(
            Topic.WAY_BACK,
            "",
            (Say("session.back-to-the-editor"), Action.EDIT),
            (Say("session.back-to-my-game"), Action.RESUME),
        )

    def game_of(self, reading: Reading, version: int = 0) -> Game:
        """The game for a puzzle that was opened."""
        if self._display.has_begun:
            self.save()
        if any(reading.marks):
            return self._saved.take_up_position(Game(reading.problem), reading.marks)
        return self._saved.take_up(Game(reading.problem), version)

    def catch_up(self) -> None:
        """Take in what another tab has done in the game."""
        game = self.game
        before = game.marks, tuple(game.history.trials)
        if self._saved.catch_up(game):
            if game.marks != game.sync.marks:
                self._saved.save(game, self._platform.now())
            if before != (game.marks, tuple(game.history.trials)) and (screen := self._screen):
                screen.follow()

    def save(self) -> None:
        """Save the time, which moves alone do not. This brings no removed game back."""
        self._retry_unsaved()
        self.catch_up()
        if self._saved.store.get(self.game.key) is not None:
            self._saved.save(self.game, self._platform.now())
        self._retry_unsaved()
        self._previewed = None  # Another tab may have written its own.
        self.keep_preview()

    def is_in_a_contest(self, game: Game) -> bool:
        if not game.book:
            return False
        from tapa_engine.storage.contests import running_contest  # Start-up would pay.

        return running_contest(self._saved.store, game.book) is not None

    def count_hint(self, game: Game) -> None:
        self._saved.catch_up(game)
        game.count_hint()
        self._saved.save(game, self._platform.now())

    def keep_preview(self) -> None:
        """Store the picture for the next start. It is too slow to do at each move."""
        if (screen := self._screen) and self.game.key:
            picture, platform = screen.picture(), self._platform
            if picture is not self._previewed:
                record = preview(self.game, picture, platform.today(), platform.language)
                keep_preview(self._saved.store, record)
            self._previewed = picture

    @property
    def _screen(self) -> GameScreen | None:
        """The game's screen, if that is the one that shows."""
        screen = self._display.screen
        return screen if isinstance(screen, GameScreen) and screen.game is self.game else None

    def _show(self, game: Game, draft_name: str = "") -> None:
        parts = self._messages, self._settings, self._saved, self._platform
        if game.puzzle.has_other_rules:
            self._display.show(UncheckedScreen(game, *parts))
        elif self.is_in_a_contest(game):
            from tapa_engine.session.screens.contest import ContestScreen  # Start-up would pay.

            self._display.show(ContestScreen(game, *parts, self._wins))
        else:
            self._display.show(PlayScreen(game, *parts, self._wins, draft_name))
