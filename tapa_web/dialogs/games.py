"""The player's games, unfinished and finished."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.play.game import Game
from tapa_engine.render.svg import board_svg
from tapa_engine.storage.results import clock
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.wording import spoken_date
from tapa_web.dialogs.frame import Frame, paged, row
from tapa_web.platform.dom import drawn, make

_EMPTY = (
    "No games are in progress. Any puzzle that you leave unfinished waits here.",
    "Puzzles that you solve are kept here.",
)


class Games(NamedTuple):
    frame: Frame
    saved: SavedGames
    today: date
    resume: Callable[[str], None]
    remove: Callable[[str], Callable[[], None]]

    def show(self, finished: bool = False, start: int = 0) -> None:
        frame, listed = self.frame, self.saved.listed()
        keys = [each.key for each in listed if each.solved == finished]
        again = partial(self.show, finished, start)
        tabs = (
            frame.button(
                f"{label} ({sum(each.solved == solved for each in listed)})",
                partial(self.show, solved),
                id=f"games-{solved}",
                aria_pressed=str(solved == finished).lower(),
            )
            for label, solved in (("In progress", False), ("Finished", True))
        )
        page, pages = paged(frame, keys, start, partial(self.show, finished))
        games = filter(None, map(self.saved.open, page))
        cards = make("div", *(self._card(game, again) for game in games), class_="cards")
        frame.show("My games", row(*tabs), cards if keys else make("p", _EMPTY[finished]), pages)

    def _card(self, game: Game, again: Callable[[], None]) -> Element:
        day = spoken_date(game.day or game.played[:10], self.today)
        when = f"{'Daily, ' * bool(game.day)}{day} · {clock(game.seconds)}"
        title = game.puzzle.title or f"{game.problem} {game.difficulty or ''}".strip()
        card = self.frame.button("", partial(self.resume, game.key))
        card.append(
            drawn(board_svg(game.problem, game.marks)), make("span", title), make("small", when)
        )
        remove = partial(self._remove, game.key, title, again)
        return make("div", card, self.frame.button("Remove", remove, class_="plain"))

    def _remove(self, key: str, title: str, again: Callable[[], None]) -> None:
        self.frame.offer_undo(f"Removed {title}.", self.remove(key), again)
