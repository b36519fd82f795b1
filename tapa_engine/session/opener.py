"""Opens what was pasted or read from a file. Where a grid is in doubt, it asks first."""

from collections.abc import Callable
from functools import partial

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import Reading, UnnamedGridError, read_any
from tapa_engine.genre import Genre, Problem, title_of
from tapa_engine.play.identifying import stray_separators
from tapa_engine.play.set_links import set_field
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Identify
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.messages import Messages, Offer
from tapa_engine.session.platform import Platform
from tapa_engine.tasks import Running, Task
from tapa_engine.words.say import Say, sentences

_IDENTIFY = "identify"


class Opener:
    def __init__(
        self,
        genres: Registry,
        messages: Messages,
        worker: Worker,
        platform: Platform,
        take: Callable[[Reading], None],
    ) -> None:
        """`take` puts a puzzle on the board."""
        self._genres, self._messages, self._worker = genres, messages, worker
        self._platform, self._take = platform, take
        self.task: Running[tuple[bool, Problem | None]] | None = None

    def paste(self, text: str, current: Genre) -> None:
        try:
            self.open(text, current)
        except PuzzleError as error:
            self._messages.complain(sentences(Say("session.paste-failed"), error.said))
            if isinstance(error, UnnamedGridError):
                self.identify(text, self._messages.add)

    def open(self, text: str, current: Genre | None = None, named: str | None = None) -> None:
        """`named` is the rule set that the player has chosen, and `current` that on the board."""
        if field := set_field(text):
            self._platform.open_dialog(field)
            return
        reading = read_any(text, self._genres, named, assumed=current.id if current else None)
        self.stop()
        self._platform.close_dialog()
        if reading.is_genre_assumed or reading.is_size_assumed:
            self._messages.say(Say("session.checking-the-puzzle"), self._as_it_is(reading))
            self.task = Running(
                _examined(reading), lambda found: self._go_on(text, reading, *found)
            )
        else:
            self._take(reading)

    def identify(self, text: str, tell: Callable[..., object]) -> None:
        """If some rule sets give a grid one answer, `tell` gets a sentence and their offers."""

        def found(genres: list[str]) -> None:
            if genres:
                tell(Say("session.fits-these"), *self._offers(text, genres))

        self._worker.start(_IDENTIFY, Identify(text), found, lambda _: None)

    def stop(self) -> None:
        """The player has gone elsewhere."""
        self.task = None
        self._worker.cancel(_IDENTIFY)

    def _go_on(self, text: str, reading: Reading, is_sound: bool, trimmed: Problem | None) -> None:
        messages, problem = self._messages, reading.problem

        def found(genres: list[str]) -> None:
            if genres:
                unsound = Say("play.no-single-answer-as", kind=problem.genre.title)
                doubt = sentences(unsound, Say("session.fits-these"))
                messages.say(doubt, *self._offers(text, genres), self._as_it_is(reading))
            else:
                self._take(reading)

        if trimmed:
            messages.say(
                stray_separators(problem, trimmed),
                (Say("session.open-as", kind=trimmed.kind), partial(self._take, Reading(trimmed))),
                (Say("session.open-as", kind=problem.kind), partial(self._take, reading)),
            )
        elif is_sound or not reading.is_genre_assumed:
            self._take(reading)
        else:
            self._worker.start(_IDENTIFY, Identify(text), found, lambda _: self._take(reading))

    def _offers(self, text: str, genres: list[str]) -> list[Offer]:
        return [
            (Say("session.open-as", kind=title_of(genre)), partial(self.open, text, named=genre))
            for genre in genres
        ]

    def _as_it_is(self, reading: Reading) -> Offer:
        return Say("session.open-anyway", genre=reading.problem.genre.title), partial(
            self._take, reading
        )


def _examined(reading: Reading) -> Task[tuple[bool, Problem | None]]:
    """Whether a reading may have one answer, and if not, any trimmed form that has."""
    from tapa_engine.play.identifying import (  # Start-up would pay.
        count_answers,
        trimmed_to_one_answer,
    )

    if (yield from count_answers(reading.problem)) in (1, None):
        return True, None
    if reading.is_size_assumed:
        return False, (yield from trimmed_to_one_answer(reading.problem))
    return False, None
