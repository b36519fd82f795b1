"""The player's games: unfinished, finished and removed."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.difficulty import graded
from tapa_engine.drawing.svg import board_svg
from tapa_engine.play.game import Game
from tapa_engine.storage.removals import Removal
from tapa_engine.storage.results import clock
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.words.dates import short_date
from tapa_engine.words.say import Say, Text, labels
from tapa_web.dialogs.frame import Frame, paged
from tapa_web.dialogs.removing import Removing
from tapa_web.platform.dom import drawn, flag, language, make


class Tab(StrEnum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    REMOVED = "removed"


class Games(NamedTuple):
    frame: Frame
    saved: SavedGames
    today: Callable[[], date]
    resume: Callable[[str], None]
    removing: Removing

    def show(self, tab: Tab = Tab.UNFINISHED, start: int = 0) -> None:
        frame, listed, removed = self.frame, self.saved.listed(), self.removing.restorable()
        keys = {
            Tab.UNFINISHED: [each.key for each in listed if not each.solved],
            Tab.FINISHED: [each.key for each in listed if each.solved],
        }
        counts = {each: len(keys[each]) for each in keys} | {Tab.REMOVED: len(removed)}
        tabs = (
            frame.button(
                Say(f"page.games.{each}", count=count),
                partial(self._switch_to, each),
                id=f"games-{each}",
                aria_pressed=flag(each is tab),
            )
            for each, count in counts.items()
        )
        if tab is Tab.REMOVED:
            removals, pages = paged(frame, removed, start, partial(self.show, tab))
            cards = [self._removed_card(removal) for removal in removals]
        else:
            in_place = self.removing.in_place(keys[tab])
            page, pages = paged(frame, in_place, start, partial(self.show, tab))
            cards = [self._card(key) for key in page]
        shown = [card for card in cards if card]
        frame.show(
            Say("page.play"),
            make("div", *tabs, class_="tabs"),
            make("div", *shown, class_="cards")
            if shown
            else make("p", Say(f"page.no-games.{tab}")),
            pages,
            refresh=partial(self.show, tab, start),
        )

    def _switch_to(self, tab: Tab) -> None:
        self.removing.start_afresh()
        self.show(tab)

    def _card(self, key: str) -> Element | None:
        if removal := self.removing.removal_of(key):
            return self._removed_card(removal)
        if not (game := self.saved.open(key)):
            return None
        card = self.frame.button("", partial(self.resume, key))
        card.append(*self._description(game))
        remove = self.removing.remove_button(
            Say("page.remove"), key, Say("page.removed-game", name=_title(game))
        )
        return make("div", card, remove)

    def _removed_card(self, removal: Removal) -> Element | None:
        game = self.saved.open(removal.name)
        return self.removing.removed_card(removal, self._description(game)) if game else None

    def _description(self, game: Game) -> list[Element]:
        day = short_date(game.day or game.played[:10], self.today())
        when = Say("session.daily", day=day) if game.day else day
        return [
            drawn(board_svg(game.problem, game.marks, language=language())),
            make("span", _title(game)),
            make("small", labels(when, clock(game.seconds))),
        ]


def _title(game: Game) -> Text:
    return game.puzzle.title or graded(game.problem.kind, game.difficulty)
