"""Takes the session to an address: at the start, and after Back or Forward."""

from contextlib import suppress
from datetime import date

from tapa_engine.difficulty import EASY
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import read
from tapa_engine.play.game import Origin
from tapa_engine.session.previews import Shown
from tapa_engine.session.session import Session
from tapa_engine.session.trail import Address


class Navigator:
    def __init__(self, session: Session) -> None:
        self._session, self._desk = session, session.desk

    def start(self, address: Address, shown: Shown | None = None) -> None:
        """If a picture has been `shown`, its game is the one to open."""
        if genre := self._desk.genres.id_of(address.query.partition("&")[0]):
            self._open_genre(genre)
        elif not (shown and self._take_over(shown) or self._open_query(address.query)):
            game = self._desk.saved_games.to_resume(self._desk.today)
            default = self._desk.genres.default
            self._session.play(game) if game else self._session.play_daily(default)
        if not genre and (self._session.game.origin is not Origin.IMPORTED or not address.query):
            self._session.offer_daily()
        if address.screen:
            self._open_screen(address.screen)

    def go(self, address: Address) -> None:
        """Back or Forward has led here."""
        if address.query != self._session.game.address:
            self._open_query(address.query)
        if address.screen != self._session.screen.address:
            self._open_screen(address.screen)

    def replay(self, shown: Shown) -> None:
        """What was done on the picture. A gesture that is still under way is left so."""
        if shown.query != self._session.game.address or self._session.screen.address:
            return
        for tool, secondary, (first, *rest), pointer in shown.gestures:
            self._session.command("tool", str(tool))
            self._session.press(first, secondary=secondary)
            for point in rest:
                self._session.screen.drag(point)
            if pointer is None:
                self._session.screen.release()
        self._session.screen.commands()["tool"](shown.tool)

    def _open_genre(self, genre: str) -> None:
        """With no board to play on meanwhile, its easy daily comes sooner than a worker would."""
        game = self._desk.saved_games.in_progress(genre)
        self._session.play(game) if game else self._session.play_daily(genre, at_once=True)

    def _take_over(self, shown: Shown) -> bool:
        if shown.day:
            self._session.maker.daily(
                self._desk.genres.default, EASY, date.fromisoformat(shown.day)
            )
        elif game := self._desk.saved_games.open(shown.key):
            self._session.play(game)
        else:
            return self._open_query(shown.query)
        return True

    def _open_query(self, query: str) -> bool:
        # Sites add tracking parameters to a plain address; only a puzzle's query is ours to judge.
        is_ours = query and ("=" not in query or "/" in query or "%2f" in query.lower())
        if not is_ours or self._desk.genres.id_of(query):
            return False
        if game := self._session.glanced_at.pop(query, None):
            self._session.play(game)
            return True
        try:
            self._session.play_imported(read(f"?{query}", self._desk.genres))
        except PuzzleError as error:
            self._session.messages.warn(f"That link did not open. {error}")
            return False
        return True

    def _open_screen(self, address: str) -> None:
        match address.split("/"):
            case ["editor", "test", genre]:
                self._session.workbench.go(f"{genre}:", self._session.genre)
                self._session.command("play-test")
            case ["editor", name]:
                self._session.workbench.go(name, self._session.genre)
            case ["editor"]:
                self._session.edit()
            case ["lesson", technique, *named]:
                genres = self._desk.genres
                genre = genres.id_of("".join(named)) or self._session.game.puzzle.genre
                self._session.learn_technique(technique, genres.find(genre))
            case ["review", *source]:
                self._open_screen("/".join(source))
                self._session.review()
            case ["walk", *source]:
                self._open_screen("/".join(source))
                with suppress(PuzzleError):  # The draft is no puzzle yet, so the editor stays.
                    self._session.walk()
            case _:
                self._session.resume()
