"""The player's games, as the gallery and My games offer them."""

from datetime import date

from tapa_engine.difficulty import Difficulty, grade_name
from tapa_engine.play.game import Game
from tapa_engine.session.dailies import Dailies
from tapa_engine.session.display import Display
from tapa_engine.session.platform import Platform
from tapa_engine.session.playing import Playing
from tapa_engine.storage.removals import Removal, remove, restore
from tapa_engine.storage.results import dailies_won, results
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.words.say import Say, Text, all_of, labels


def standings(saved_games: SavedGames, today: date) -> dict[str, Text]:
    """For each genre that the player has played, the latest first, a word on today's state."""
    listed, wins = saved_games.listed(), results(saved_games.store)
    unfinished = {each.genre for each in listed if each.is_begun and not each.solved}
    played = [each.genre for each in listed if each.is_begun or each.solved]
    said = {}
    for genre in dict.fromkeys([*played, *(win.genre for win in wins)]):
        won = dailies_won(wins, genre, today)
        grades = [grade_name(grade) for grade in Difficulty if grade in won]
        said[genre] = labels(
            Say("session.resume-your-game") if genre in unfinished else "",
            Say("session.dailies-solved", grades=all_of(grades)) if grades else "",
        )
    return said


class Shelf:
    """Removes games and restores them. A win stays on record."""

    def __init__(
        self,
        saved_games: SavedGames,
        platform: Platform,
        display: Display,
        playing: Playing,
        dailies: Dailies,
    ) -> None:
        self._saved, self._store = saved_games, saved_games.store
        self._platform, self._display = platform, display
        self._playing, self._dailies = playing, dailies
        self._were_current: set[Removal] = set()

    def remove(self, key: str) -> Removal | None:
        self._playing.save()
        removal, game = remove(self._store, key, self._platform.now()), self._playing.game
        if removal and key == game.key:
            game.key = ""
            self._were_current.add(removal)
            # A daily that came later, from the worker, would close the dialog that offers the undo.
            self._make_current(self._dailies.game(game.puzzle.genre))
        return removal

    def restore(self, removal: Removal) -> None:
        if self._store.get(removal.name) is None:
            return
        if (since := self._saved.open(removal.key)) and not since.is_begun:
            self._store.remove(removal.key)
        key = restore(self._store, removal)
        self._playing.catch_up()
        if key and removal in self._were_current and (game := self._saved.open(removal.key)):
            self._make_current(game)

    def _make_current(self, game: Game) -> None:
        """The editor or a lesson stays on screen, since only the game behind it has changed."""
        if self._display.screen.source:
            self._playing.take_up(game)
        else:
            with self._platform.keeping_dialog():
                self._playing.play(game)
