"""Holds the page's parts together, and routes input to the screen that owns the board."""

from importlib import import_module
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import Reading, read
from tapa_engine.genre import DEFAULT_GENRE, Genre, find_genre
from tapa_engine.logic.steps import Step
from tapa_engine.marking.shading import SHADE
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.options import Options
from tapa_engine.play.shelf import Shelf
from tapa_web.board_view import BoardView
from tapa_web.browser_store import BrowserStore
from tapa_web.clock import now, today
from tapa_web.dialogs.dialog import close_dialog, tell
from tapa_web.dom import Event, by_id, listen, make, or_none
from tapa_web.keyboard import bind_keys
from tapa_web.maker import Maker
from tapa_web.pointer import Pointer
from tapa_web.screens.play import PlayScreen
from tapa_web.screens.screen import Action, Screen
from tapa_web.status import Status
from tapa_web.worker_client import Worker
from tapa_web.zoom import Zoom

LARGEST_WITHOUT_ZOOM = 12


class App:
    game: Game
    """The game to come back to from a lesson, a walk-through or the editor."""

    def __init__(self) -> None:
        self.status = Status()
        self.store = BrowserStore(self.status.warn, lambda: self.shelf.make_room())
        self.shelf: Shelf = Shelf(self.store, self.status.warn)
        self.options = Options.load(self.store)
        self.board, self.zoom, self.worker = BoardView(), Zoom(), Worker()
        self.maker = Maker(self)
        self.screen = Screen()
        self.genre: Genre = find_genre(DEFAULT_GENRE)
        self.mode = SHADE
        self.actions: dict[str, Action] = {
            "new": self.maker.new,
            "offer": self.status.accept,
            "zoom": self.zoom.step,
            "fit": self.zoom.fit,
            "resume": lambda: self.play(self.game),
            "open": lambda name: import_module(f"tapa_web.{name}").show(self),
        }
        self._today = today()

    def start(self) -> None:
        self.apply_options()
        self._open_first_game()
        Pointer(self.board, self.zoom, lambda: self.screen)
        bind_keys(self.board, lambda: self.screen)
        listen(document, "click", self._click)
        listen(document, "visibilitychange", self._save_time)
        for kind in ("change", "input"):
            listen(document, kind, self._change)
        listen(window, "beforeprint", lambda _: self.printer().prepare(self))
        listen(window, "afterprint", lambda _: self.printer().finish())
        listen(document, "paste", self._paste)
        listen(window, "storage", self._changed_elsewhere)
        window.setInterval(create_proxy(self._tick), 1000)
        # The worker's start-up competes for the processor, so it waits for the first paint.
        window.setTimeout(create_proxy(lambda: self.maker.make_ahead() and None), 200)

    def play(self, game: Game, *, keep_address: bool = False) -> None:
        game = game if game.key else self.shelf.take_up(game)
        if (previous := getattr(self, "game", None)) and previous.key != game.key:
            self._save_time(None)
            self.shelf.put_down(previous)
        self.game = game
        self.shelf.make_current(game, now())
        if not keep_address and window.location.search:
            window.history.replaceState(None, "", window.location.pathname)
        self.show(PlayScreen(self, game))

    def play_imported(self, reading: Reading, *, keep_address: bool = False) -> None:
        """Marks from a file go on top of a stored game as one move, which can be undone."""
        game = self.shelf.take_up(Game(reading.puzzle))
        if any(reading.marks):
            game.history.move_to(reading.marks)
            game.origin = Origin.PRACTICE
        self.play(game, keep_address=keep_address)

    def receive(self, reading: Reading) -> None:
        """A puzzle has been pasted or opened."""
        close_dialog()
        if not self.screen.receive(reading):
            self.play_imported(reading)

    def show(self, screen: Screen) -> None:
        self.maker.stop_waiting()
        self.status.withdraw("play-test")
        self.status.withdraw("daily")
        self.screen.leave()
        self.screen = screen
        close_dialog()
        puzzle = screen.puzzle
        self.genre = find_genre(puzzle.genre)
        self.maker.offer(self.genre)
        document.body.dataset.screen = screen.name
        by_id("genre").textContent = self.genre.name
        by_id("brief").replaceChildren(*(make("li", rule) for rule in self.genre.rules_text))
        by_id("zoom-tools").hidden = max(puzzle.rows, puzzle.cols) <= LARGEST_WITHOUT_ZOOM
        self.zoom.fit(puzzle.cols)
        self.board.show(screen.marking)
        self.board.set_solved(False)
        self.board.set_tally("")
        screen.refresh()
        screen.enter()
        window.scrollTo(0, 0)

    def catch_up(self) -> None:
        """Follow the game as another tab or an import has left it."""
        game = self.game
        if self.shelf.catch_up(game):
            if game.marks != game.sync.marks:
                self.shelf.save(game, now())
            if isinstance(self.screen, PlayScreen):
                self.screen.follow()

    def printer(self) -> Any:
        return import_module("tapa_web.dialogs.printing")

    def caption(self, text: str) -> None:
        by_id("caption").textContent = text
        document.title = f"{self.genre.name} · {text}"

    def explain(self, step: Step, footer: str = "") -> None:
        self.board.highlight_step(step)
        chain = [link.text for link in step.chain]
        heading = f"{step.technique}."
        self.status.say(step.text, heading=heading, tone="hint", steps=chain, footer=footer)

    def apply_options(self) -> None:
        document.documentElement.dataset.theme = self.options.theme
        by_id("timer").hidden = not self.options.timer
        self.screen.refresh()

    def _open_first_game(self) -> None:
        query = window.location.search
        # Sites add tracking parameters to a plain address; only a puzzle's query is ours to judge.
        if query and ("=" not in query or "/" in query or "%2f" in query.lower()):
            try:
                self.play_imported(read(query), keep_address=True)
                return
            except PuzzleError as error:
                self.status.warn(f"That link did not open. {error}")
        if game := self.shelf.to_resume(self._today):
            self.play(game)
            if not self.shelf.daily(DEFAULT_GENRE, Difficulty.EASY, self._today):
                self._offer_daily()
        else:
            self._play_daily()

    def _play_daily(self) -> None:
        self.maker.daily(today(), Difficulty.EASY, DEFAULT_GENRE)

    def _offer_daily(self) -> None:
        offers = ("Play today's daily", self._play_daily), ("Not now", self._decline_daily)
        self.status.stand("daily", "A new daily is ready.", *offers)

    def _decline_daily(self) -> None:
        self.status.withdraw("daily")

    def _click(self, event: Event) -> None:
        if event.target.matches("dialog"):  # Only the backdrop is outside a dialog's contents.
            event.target.close()
        elif source := or_none(event.target.closest("[data-action]")):
            self._act(source.getAttribute("data-action"), source.getAttribute("data-argument"))

    def _change(self, event: Event) -> None:
        self._act(event.target.getAttribute(f"data-{event.type}"), None)

    def _act(self, name: Any, argument: Any) -> None:
        if action := self.screen.actions().get(name) or self.actions.get(name):
            action(*([] if or_none(argument) is None else [argument]))

    def _paste(self, event: Event) -> None:
        if not event.target.matches("input, textarea") and (
            text := event.clipboardData.getData("text")
        ):
            try:
                self.receive(read(text, self.genre.id))
            except PuzzleError as error:
                message = f"What you pasted did not open. {error}"
                tell(message)
                self.status.say(message, tone="wrong")

    def _tick(self) -> None:
        if document.hidden:
            return
        self.screen.tick()
        if today() != self._today:
            self._today = today()
            self._offer_daily()

    def _save_time(self, _: Event) -> None:
        self.catch_up()
        self.shelf.save(self.game, now())

    def _changed_elsewhere(self, event: Event) -> None:
        if or_none(event.key) == self.game.key:
            self.catch_up()
