"""The dailies: offering today's, opening any, and knowing one that came by a link."""

from datetime import date
from functools import partial

from tapa_engine.difficulty import EASY, Difficulty
from tapa_engine.genre import Genre, title_of
from tapa_engine.play.game import Game, Origin
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Made, MakeDaily
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.commands import PlayDaily
from tapa_engine.session.dailies_ahead import DailiesAhead
from tapa_engine.session.maker import Maker
from tapa_engine.session.messages import Messages, Topic
from tapa_engine.session.platform import Platform
from tapa_engine.session.playing import Playing
from tapa_engine.storage.results import credit_as_daily, dailies_won, results
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.tasks import finish
from tapa_engine.words.say import Say


class Dailies:
    def __init__(
        self,
        genres: Registry,
        saved_games: SavedGames,
        messages: Messages,
        worker: Worker,
        platform: Platform,
        maker: Maker,
        playing: Playing,
    ) -> None:
        self._genres, self._saved, self._messages = genres, saved_games, messages
        self._worker, self._platform = worker, platform
        self._maker, self._playing = maker, playing
        self._today, self._ahead = platform.today(), DailiesAhead(genres, saved_games, worker)

    def is_a_new_day(self) -> bool:
        """Whether the date has changed since this was last asked."""
        before, self._today = self._today, self._platform.today()
        return before != self._today

    def make_ahead(self) -> None:
        self._ahead.make(self._platform.today())

    def offer(self) -> None:
        if not self._saved.has_daily(self._platform.today()):
            self._messages.stand(
                Topic.DAILY,
                Say("session.new-daily"),
                (Say("session.play-the-daily"), PlayDaily(self._playing.game.puzzle.genre, EASY)),
                (Say("session.not-now"), partial(self._messages.withdraw, Topic.DAILY)),
            )

    def play(self, genre: str, grade: Difficulty, day: date | None = None) -> None:
        day = day or self._platform.today()
        self._messages.withdraw(Topic.DAILY)
        job = MakeDaily(genre, grade, day)
        is_at_hand = self._saved.daily(genre, grade, day) or self._ahead.ready(job)
        # The first of these is quick enough that the first board never waits for the worker.
        if (genre, grade) == (self._genres.default, EASY) or is_at_hand:
            self._playing.play(self.game(genre, grade, day))
        else:
            self._maker.wait_for(
                Say("session.making-a-daily", genre=title_of(genre)),
                job,
                lambda made: self._playing.play(self._game_from(job, made)),
            )

    def game(self, genre: str, grade: Difficulty = EASY, day: date | None = None) -> Game:
        """A daily's game, made here and now if it is not stored."""
        job = MakeDaily(genre, grade, day or self._platform.today())
        stored = self._saved.daily(genre, grade, job.day)
        return stored or self._game_from(
            job, self._ahead.ready(job) or finish(job.run(self._genres))
        )

    def turn_to(self, genre: Genre) -> None:
        """Open a genre's unfinished game, or else the first of today's dailies that is unsolved."""
        self._playing.save()
        won = dailies_won(results(self._saved.store), genre.id, self._platform.today())
        if game := self._saved.in_progress(genre.id):
            self._playing.resume(game.key)
        elif grade := next((grade for grade in genre.making.dailies if grade not in won), None):
            self.play(genre.id, grade)
        else:
            self._maker.new(genre)

    def recognise(self, game: Game) -> None:
        """Have the worker make each of today's dailies that an imported game could be."""
        if game.day:
            credit_as_daily(self._saved.store, game)
        if game.day or game.origin is not Origin.IMPORTED:
            return
        genre, today = game.problem.genre, self._platform.today()
        for grade, side in genre.making.dailies.items():
            could_be = game.problem.size == (side, side) and game.difficulty in (None, grade)
            if could_be and not self._saved.daily(genre.id, grade, today):
                job = MakeDaily(genre.id, grade, today)
                compare = partial(self._compare, game, job)
                self._worker.start(f"recognise:{grade}:{game.key}", job, compare, lambda _: None)

    def _compare(self, game: Game, job: MakeDaily, made: Made) -> None:
        if made.query != game.plain_query or not (stored := self._saved.open(game.key)):
            return
        stored.become_daily(job.difficulty, str(job.day))
        stored.style = made.style
        self._saved.save(stored, self._platform.now())
        self._saved.note_daily(stored)
        credit_as_daily(self._saved.store, stored)
        self._messages.withdraw(Topic.DAILY)
        self._playing.catch_up()

    def _game_from(self, job: MakeDaily, made: Made) -> Game:
        problem = made.problem(self._genres)
        return Game(problem, Origin.DAILY, job.difficulty, str(job.day), style=made.style)
