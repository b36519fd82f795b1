"""Takes the session to an address: at the start, and after Back or Forward."""

from contextlib import suppress
from datetime import date

from tapa_engine.difficulty import EASY
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import read
from tapa_engine.play.game import Game, Origin
from tapa_engine.session.address import Address
from tapa_engine.session.previews import Shown
from tapa_engine.session.session import Session
from tapa_engine.storage.saved_games import has_had_its_day


class Navigator:
    def __init__(self, session: Session) -> None:
        self._session, self._desk = session, session.desk

    def start(
        self, address: Address, shown: Shown | None = None, *, is_front_page: bool = False
    ) -> None:
        """Open the first screen. If a picture has been `shown`, its game takes what was done on it.

        The front page has no query in the address bar, though its entry may remember a game.
        """
        session = self._session
        if shown and self._take_over(shown):
            self._replay(shown)
        if not (shown and shown.is_current and session.has_begun):
            self._open_game(address, is_front_page=is_front_page)
        is_a_genre = self._genre_in(address) is not None
        if not is_a_genre and (session.game.origin is not Origin.IMPORTED or is_front_page):
            session.offer_daily()
        if address.screen:
            self._open_screen(address.screen)

    def go(self, address: Address) -> None:
        """Back or Forward has led here."""
        if address.query != self._session.game.address:
            self._open_game(address, is_front_page=False)
        if address.screen != self._session.screen.address:
            self._open_screen(address.screen)

    def _replay(self, shown: Shown) -> None:
        """Do what was done on the picture. A gesture that is still under way is left so."""
        if shown.query != self._session.game.address:
            return
        for tool, secondary, (first, *rest), pointer in shown.gestures:
            self._session.command("tool", str(tool))
            self._session.press(first, secondary=secondary)
            for point in rest:
                self._session.screen.drag(point)
            if pointer is None:
                self._session.screen.release()
        self._session.screen.commands()["tool"](shown.tool)

    def _genre_in(self, address: Address) -> str | None:
        return self._desk.genres.id_of(address.query.partition("&")[0])

    def _open_game(self, address: Address, *, is_front_page: bool) -> None:
        session, saved_games, today = self._session, self._desk.saved_games, self._desk.today
        if genre := self._genre_in(address):
            game = saved_games.in_progress(genre)
        elif game := self._game_at(address):
            if is_front_page and game.played and has_had_its_day(game, today):
                game = None
        elif address.names_a_puzzle and session.has_begun:
            return
        else:
            game = saved_games.to_resume(today)
        if game:
            session.play(game)
        else:
            # With no board to play on meanwhile, the easy daily comes sooner than a worker would.
            session.play_daily(genre or self._desk.genres.default, at_once=True)

    def _take_over(self, shown: Shown) -> bool:
        if shown.day:
            genre, day = self._desk.genres.default, date.fromisoformat(shown.day)
            self._session.maker.daily(genre, EASY, day)
        elif game := self._desk.saved_games.open(shown.key) or self._game_at(Address(shown.query)):
            self._session.play(game)
        return self._session.has_begun

    def _game_at(self, address: Address) -> Game | None:
        if not address.names_a_puzzle:
            return None
        try:
            reading = read(f"?{address.query}", self._desk.genres)
        except PuzzleError as error:
            self._session.messages.warn(f"That link did not open. {error}")
            return None
        return self._session.game_of(reading, address.version)

    def _open_screen(self, address: str) -> None:
        session = self._session
        match address.split("/"):
            case ["editor", "test", name]:
                session.workbench.go(name, session.genre)
                session.command("play-test")
            case ["editor", name]:
                session.workbench.go(name, session.genre)
            case ["editor"]:
                session.edit()
            case ["lesson", technique, *named]:
                genres = self._desk.genres
                genre = genres.id_of("".join(named)) or session.game.puzzle.genre
                session.learn_technique(technique, genres.find(genre))
            case ["walk" | "review" as kind, *source]:
                has_step = bool(source) and source[0].isdecimal()
                position = int(source.pop(0)[:9]) - 1 if has_step else 0
                self._open_screen("/".join(source))
                if kind == "review":
                    session.review(position)
                    return
                with suppress(PuzzleError):  # The draft is no puzzle yet, so the editor stays.
                    session.walk(position)
            case _:
                session.resume()
