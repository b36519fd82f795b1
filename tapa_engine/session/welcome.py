"""A first visit to a genre shows its rules beside a solved example."""

from tapa_engine.genre import Genre
from tapa_engine.play.game import Game
from tapa_engine.storage.courses import add_to_course, has_met
from tapa_engine.storage.records import Store
from tapa_engine.storage.results import RESULTS
from tapa_engine.tasks import Running, Task
from tapa_engine.words.say import Say


class Welcome:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.example = ""
        """SVG, while it shows."""

    def offer(self, game: Game, language: str) -> Running[str] | None:
        """The work of drawing it, if the genre is new to the player. A move makes it known."""
        store, genre = self._store, game.problem.genre
        if game.is_begun or has_met(store, genre.id) or store.names(f"{RESULTS}{genre.id}/"):
            return None
        return Running(_drawing(genre, language), lambda svg: setattr(self, "example", svg))

    def note_progress(self, game: Game) -> None:
        if self.example and game.is_begun and not has_met(self._store, game.puzzle.genre):
            add_to_course(self._store, game.puzzle.genre)
        if self.example and game.solved:
            self.example = ""

    def dismiss(self, genre: Genre) -> None:
        add_to_course(self._store, genre.id)
        self.hide()

    def hide(self) -> None:
        self.example = ""


def _drawing(genre: Genre, language: str) -> Task[str]:
    from tapa_engine.drawing.examples import solved_example  # Start-up would pay.
    from tapa_engine.drawing.svg import board_svg

    example, answer = yield from solved_example(genre)
    return board_svg(example, answer, Say("session.solved-example"), language=language)
