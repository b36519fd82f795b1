"""What a win says, and what it leads on to."""

from collections.abc import Callable
from functools import partial

from tapa_engine.difficulty import Difficulty
from tapa_engine.play.game import Game
from tapa_engine.session.desk import Desk
from tapa_engine.session.maker import Maker
from tapa_engine.session.messages import Offer
from tapa_engine.session.view import Message
from tapa_engine.storage.records import CACHE
from tapa_engine.storage.results import boast, dailies_won, praise, results, score, streaks

_CAUTIONED = CACHE + "cautioned"
"""It is about this browser, so it is in no backup."""
_CAUTION = (
    "This browser has not promised to keep your games and your streak. Options can export them, "
    "and says how to make them safer."
)


class Wins:
    def __init__(self, desk: Desk, maker: Maker, review: Callable[[], None]) -> None:
        self._desk, self._maker, self._review = desk, maker, review

    def announce(self, game: Game, *, is_new: bool) -> None:
        desk, timed = self._desk, self._desk.options.timer
        wins = results(desk.store) if is_new or game.day else []
        footer = praise(game, wins, desk.today, timed) if is_new else ""
        genre, onward = game.problem.genre, list[Offer]()
        if game.day:
            won = dailies_won(wins, genre.id, desk.today)
            onward = [
                (f"Today's {grade}", partial(self._play_daily, genre.id, grade))
                for grade in genre.making.dailies
                if grade not in won
            ]
        desk.messages.say(
            Message(f"{score(game, timed)}.", tone="right", footer=footer),
            *onward[:1],
            ("Next puzzle", partial(self._maker.another, game)),
            ("Review", self._review),
            ("Copy result", partial(self._boast, game)),
        )
        is_at_risk = desk.platform.keeps_storage is False and not desk.store.get(_CAUTIONED)
        if is_new and is_at_risk and streaks(wins, desk.today)[0]:
            desk.store.put(_CAUTIONED, "yes")
            desk.messages.add(_CAUTION)

    def _play_daily(self, genre: str, grade: Difficulty) -> None:
        self._maker.daily(genre, grade, self._desk.today)

    def _boast(self, game: Game) -> None:
        desk = self._desk
        text = boast(game, desk.options.timer, desk.address(game.problem))
        desk.platform.copy(text, desk.messages.add)
