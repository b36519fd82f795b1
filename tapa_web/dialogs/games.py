"""Games in progress."""

from typing import TYPE_CHECKING

from tapa_engine.drawing.svg import board_svg
from tapa_engine.genre import genre_name
from tapa_engine.play.game import Game
from tapa_engine.play.results import clock
from tapa_web.clock import spoken_date
from tapa_web.dialogs.dialog import open_dialog, row
from tapa_web.dom import Element, button, figure, make

if TYPE_CHECKING:
    from tapa_web.app import App

PAGE = 12


def show(app: "App", start: int = 0) -> None:
    app.actions |= {
        "games": lambda first: show(app, int(first)),
        "continue": lambda key: app.play(app.shelf.open(key) or app.game),
    }
    keys = app.shelf.unfinished()
    games = filter(None, map(app.shelf.open, keys[start : start + PAGE]))
    newer = [button("Newer", "games", start - PAGE, id="newer")] if start else []
    older = [button("Older", "games", start + PAGE, id="older")] if keys[start + PAGE :] else []
    empty = make("p", "No games are in progress. Any puzzle that you leave unfinished waits here.")
    cards = make("div", *map(_card, games), class_="cards")
    open_dialog("My games", cards if keys else empty, row(*newer, *older))


def _card(game: Game) -> Element:
    puzzle = game.puzzle
    card = button("", "continue", game.key)
    drawing = figure(board_svg(puzzle, game.marks))
    drawing.setAttribute("aria-hidden", "true")
    when = f"Daily, {spoken_date(game.day)}" if game.day else spoken_date(game.played[:10])
    title = f"{genre_name(puzzle.genre)} {puzzle.rows}×{puzzle.cols} {game.difficulty or ''}"
    card.append(drawing, make("span", title), make("small", f"{when} · {clock(game.seconds)}"))
    return card
