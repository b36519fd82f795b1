"""Games in progress."""

from collections.abc import Callable
from datetime import date
from functools import partial

from js import Element

from tapa_engine.play.game import Game
from tapa_engine.render.svg import board_svg
from tapa_engine.storage.results import clock
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.wording import spoken_date
from tapa_web.dialogs.frame import Frame, row
from tapa_web.platform.dom import drawn, make

PAGE = 12


def show_games(
    frame: Frame, saved: SavedGames, today: date, resume: Callable[[str], None], start: int = 0
) -> None:
    def card(game: Game) -> Element:
        day = spoken_date(game.day or game.played[:10], today)
        when = f"{'Daily, ' * bool(game.day)}{day} · {clock(game.seconds)}"
        element = frame.button("", partial(resume, game.key))
        title = make("span", f"{game.problem} {game.difficulty or ''}")
        element.append(drawn(board_svg(game.problem, game.marks)), title, make("small", when))
        return element

    keys = saved.unfinished()
    games = filter(None, map(saved.open, keys[start : start + PAGE]))
    pages = (
        frame.button(
            label, partial(show_games, frame, saved, today, resume, first), id=label.lower()
        )
        for label, first in (("Newer", start - PAGE), ("Older", start + PAGE))
        if 0 <= first < len(keys)
    )
    empty = make("p", "No games are in progress. Any puzzle that you leave unfinished waits here.")
    cards = make("div", *map(card, games), class_="cards")
    frame.show("My games", cards if keys else empty, row(*pages))
