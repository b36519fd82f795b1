"""What a win says, and what it leads on to."""

from functools import partial

from tapa_engine.difficulty import grade_name, graded
from tapa_engine.formats.credits import shared_query
from tapa_engine.play.game import Game
from tapa_engine.play.tally import Tally
from tapa_engine.session.commands import Action, PlayDaily
from tapa_engine.session.messages import Messages, Offer
from tapa_engine.session.platform import Platform
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Message
from tapa_engine.storage.courses import add_to_tallies
from tapa_engine.storage.records import CACHE, Store
from tapa_engine.storage.results import (
    Result,
    clock,
    dailies_won,
    record_win,
    results,
    streaks,
    times_at_like_effort,
)
from tapa_engine.tasks import Running, Task
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text, labels, sentences

_CAUTIONED = CACHE + "cautioned"
"""It is about this browser, so it is in no backup."""


class Wins:
    def __init__(
        self, store: Store, messages: Messages, settings: Settings, platform: Platform
    ) -> None:
        self._store, self._messages = store, messages
        self._settings, self._platform = settings, platform
        self.task: Running[dict[str, Tally]] | None = None
        """Going through the latest win for what the player found. It outlasts the screen."""

    def record(self, game: Game) -> bool:
        """Record a win, and say whether it is the puzzle's first."""
        is_first = record_win(self._store, game, self._platform.today())
        if is_first:
            note = partial(add_to_tallies, self._store, game.puzzle.genre)
            self.task = Running(_techniques_found(game), note)
        return is_first

    def announce(self, game: Game, *, is_new: bool) -> None:
        genre, today = game.problem.genre, self._platform.today()
        wins = results(self._store) if is_new or game.day else []
        won = dailies_won(wins, genre.id, today)
        dailies_left: list[Offer] = [
            (Say("session.todays", grade=grade_name(grade)), PlayDaily(genre.id, grade))
            for grade in genre.making.dailies
            if game.day and grade not in won
        ]
        footer = self._praise(game, wins) if is_new else ""
        self._messages.say(
            Message(self._score(game), tone="right", footer=footer),
            *dailies_left[:1],
            (Say("session.next-puzzle"), Action.NEXT_PUZZLE),
            (Say("session.review"), Action.REVIEW),
            (Say("session.copy-result"), partial(self._copy_result, game)),
        )
        is_at_risk = self._platform.keeps_storage is False and not self._store.get(_CAUTIONED)
        # It waits for a second win, so as not to spoil the first.
        if is_new and is_at_risk and len(wins) > 1 and streaks(wins, today)[0]:
            self._store.put(_CAUTIONED, "yes")
            self._messages.add(Say("session.storage-not-promised"))

    def _score(self, game: Game) -> Text:
        hints = Say("session.hints", count=game.hints) if game.hints else Say("session.no-hints")
        id = "session.solved-in" if self._settings.options.timer else "session.solved"
        return Say(id, time=clock(game.seconds), hints=hints)

    def _praise(self, game: Game, wins: list[Result]) -> Text:
        """What is notable about a win that has just been added to `wins`."""
        genre, today = game.problem.genre, self._platform.today()
        said: list[Text] = []
        if sum(win.genre == genre.id for win in wins) == 1:
            said.append(Say("session.first-win", genre=genre.title))
        elif self._settings.options.timer:
            said.append(_comparison(game, wins))
        if game.day == str(today) and (days := streaks(wins, today)[0]) > 1:
            said.append(Say("session.streak", count=days))
        return sentences(*said)

    def _copy_result(self, game: Game) -> None:
        """Copy a result to share, which gives nothing of the answer away."""
        platform, title = self._platform, game.problem.genre.title
        if game.day:
            title = Say("session.daily-of", genre=title, day=game.day)
        lines = (
            labels(title, graded(str(game.problem.size), game.difficulty)),
            self._score(game),
            platform.address(shared_query(game.problem)),
        )
        text = "\n".join(written(line, platform.language) for line in lines)
        platform.copy(text, self._messages.add)


def _techniques_found(game: Game) -> Task[dict[str, Tally]]:
    from tapa_engine.play.replay import replay_of  # Start-up would pay.

    return (yield from replay_of(game)).tallies


def _comparison(game: Game, wins: list[Result]) -> Text:
    """How a time stands among the player's own, on puzzles that took about as much effort."""
    if game.hints or not game.effort:
        return ""
    others = times_at_like_effort(wins, game.puzzle.genre, game.effort)
    others.remove(game.seconds)
    if not others:
        return ""
    if game.seconds < others[0]:
        return Say("session.best-time", margin=clock(others[0] - game.seconds))
    usual = others[len(others) // 2]
    return Say("session.usual-time", time=clock(usual), count=len(others))
