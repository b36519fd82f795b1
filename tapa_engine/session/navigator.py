"""Takes the session to an address: at the start, and after Back or Forward."""

from contextlib import suppress
from datetime import date

from tapa_engine.difficulty import EASY
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import read_any
from tapa_engine.genre import Genre
from tapa_engine.play.game import Game, Origin
from tapa_engine.session.address import Address
from tapa_engine.session.commands import ChooseTool
from tapa_engine.session.previews import Shown
from tapa_engine.session.session import Session
from tapa_engine.storage.saved_games import has_had_its_day
from tapa_engine.words.say import Say, sentences


class Navigator:
    def __init__(self, session: Session) -> None:
        self._session, self._genres, self._saved = session, session.genres, session.saved_games
        self._display, self._playing = session.display, session.playing

    def start(
        self, address: Address, shown: Shown | None = None, *, is_front_page: bool = False
    ) -> None:
        """Open the first screen. If a picture has been `shown`, its game takes what was done on it.

        The front page has no query in the address bar, though its entry may remember a game.
        """
        session = self._session
        if shown and self._take_over(shown):
            self._replay(shown)
        if not (shown and shown.is_current and self._display.has_begun):
            self._open_game(address, is_front_page=is_front_page)
        is_a_genre = self._genre_in(address) is not None
        if not is_a_genre and (self._playing.game.origin is not Origin.IMPORTED or is_front_page):
            session.dailies.offer()
        if address.screen:
            self._open_screen(address.screen)

    def go(self, address: Address) -> None:
        """Back or Forward has led here."""
        if address.query != self._playing.game.address:
            self._open_game(address, is_front_page=False)
        if address.screen != self._session.screen.address:
            self._open_screen(address.screen)

    def _replay(self, shown: Shown) -> None:
        """Do what was done on the picture. A gesture that is still under way is left so."""
        if not self._was_pictured(shown):
            return
        for tool, secondary, (first, *rest), pointer in shown.gestures:
            self._session.command(ChooseTool(tool))
            self._session.press(first, secondary=secondary)
            for point in rest:
                self._session.screen.drag(point)
            if pointer is None:
                self._session.screen.release()
        self._session.screen.do(ChooseTool(shown.tool))

    def _was_pictured(self, shown: Shown) -> bool:
        """A link's picture has no marks, and must prove to be of its puzzle."""
        game = self._playing.game
        if not shown.drawing:
            return shown.query == game.address
        from tapa_engine.drawing.link_board import link_drawing  # Only such a start needs it.

        return shown.drawing == link_drawing(game.problem) and not any(game.marks)

    def _genre_in(self, address: Address) -> str | None:
        return self._genres.id_of(address.query.partition("&")[0])

    def _open_game(self, address: Address, *, is_front_page: bool) -> None:
        saved_games, today = self._saved, self._session.platform.today()
        if genre := self._genre_in(address):
            game = saved_games.in_progress(genre)
        elif game := self._game_at(address):
            if is_front_page and game.played and has_had_its_day(game, today):
                game = None
        elif address.names_a_puzzle and self._display.has_begun:
            return
        else:
            game = saved_games.to_resume(today)
        # With no board to play on meanwhile, the easy daily comes sooner than a worker would.
        self._playing.play(game or self._session.dailies.game(genre or self._genres.default))

    def _take_over(self, shown: Shown) -> bool:
        if shown.day:
            self._session.dailies.play(self._genres.default, EASY, date.fromisoformat(shown.day))
        elif game := self._saved.open(shown.key) or self._game_at(Address(shown.query)):
            self._playing.play(game)
        return self._display.has_begun

    def _game_at(self, address: Address) -> Game | None:
        if not address.names_a_puzzle:
            return None
        try:
            reading = read_any(f"?{address.query}", self._genres)
        except PuzzleError as error:
            self._session.messages.warn(sentences(Say("session.link-failed"), error.said))
            return None
        return self._playing.game_of(reading, address.version)

    def _genre_named(self, named: list[str]) -> Genre:
        """The genre at the end of an address, or else the game's."""
        genre = self._genres.id_of("".join(named))
        return self._genres.find(genre or self._playing.game.puzzle.genre)

    def _open_screen(self, address: str) -> None:
        session = self._session
        match address.split("/"):
            case ["editor", "test", name]:
                session.workbench.go(name, self._display.genre)
                session.workbench.play_test()
            case ["editor", name]:
                session.workbench.go(name, self._display.genre)
            case ["editor"]:
                session.workbench.edit(self._display.genre)
            case ["enter", name] if self._genres.id_of(name.rstrip("~")) == name.rstrip("~"):
                session.entering.open(name)
            case ["tutorial", *named]:
                session.learning.open_tutorial(self._genre_named(named))
            case ["lesson", technique, *named]:
                session.learning.open_lesson(self._genre_named(named), technique)
            case ["drill", technique, number, *named] if number.isdecimal():
                session.learning.open_drill(
                    self._genre_named(named), technique, int(number[:9]) - 1
                )
            case ["walk" | "review" as kind, *source]:
                has_step = bool(source) and source[0].isdecimal()
                position = int(source.pop(0)[:9]) - 1 if has_step else -1
                self._open_screen("/".join(source))
                if kind == "review":
                    session.learning.review(position)
                    return
                with suppress(PuzzleError):  # The draft is no puzzle yet, so the editor stays.
                    session.learning.walk(position)
            case _:
                self._playing.resume()
