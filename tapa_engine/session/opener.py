"""Opens what was pasted or read from a file. Where a grid is in doubt, it asks first."""

from collections.abc import Callable
from functools import partial

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import Reading, UnnamedGridError, read
from tapa_engine.genre import Genre, Problem
from tapa_engine.session.background.jobs import Identify
from tapa_engine.session.desk import Desk
from tapa_engine.session.messages import Offer
from tapa_engine.tasks import Running, Task

_IDENTIFY = "identify"
_FITS = "The text names no rule set. It has exactly one answer under these."


class Opener:
    def __init__(self, desk: Desk, take: Callable[[Reading], None]) -> None:
        """`take` puts a puzzle on the board."""
        self._desk, self._take = desk, take
        self.task: Running[tuple[bool, Problem | None]] | None = None

    def paste(self, text: str, current: Genre) -> None:
        try:
            self.open(text, current)
        except PuzzleError as error:
            self._desk.messages.complain(f"What you pasted did not open. {error}")
            if isinstance(error, UnnamedGridError):
                self.identify(text, self._desk.messages.add)

    def open(self, text: str, current: Genre | None = None, named: str | None = None) -> None:
        """`named` is the rule set that the player has chosen, and `current` that on the board."""
        reading = read(text, self._desk.genres, named, assumed=current.id if current else None)
        self.stop()
        self._desk.platform.close_dialog()
        if reading.is_genre_assumed or reading.is_size_assumed:
            self._desk.messages.say("Checking the puzzle…", self._as_it_is(reading))
            self.task = Running(
                _examined(reading), lambda found: self._go_on(text, reading, *found)
            )
        else:
            self._take(reading)

    def identify(self, text: str, tell: Callable[..., object]) -> None:
        """If some rule sets give a grid one answer, `tell` gets a sentence and their offers."""

        def found(genres: list[str]) -> None:
            if genres:
                tell(_FITS, *self._offers(text, genres))

        self._desk.worker.start(_IDENTIFY, Identify(text), found, lambda _: None)

    def stop(self) -> None:
        """The player has gone elsewhere."""
        self.task = None
        self._desk.worker.cancel(_IDENTIFY)

    def _go_on(self, text: str, reading: Reading, is_sound: bool, trimmed: Problem | None) -> None:
        messages, problem = self._desk.messages, reading.problem

        def found(genres: list[str]) -> None:
            if genres:
                doubt = f"As {problem.genre.name} it has no single answer. {_FITS}"
                messages.say(doubt, *self._offers(text, genres), self._as_it_is(reading))
            else:
                self._take(reading)

        if trimmed:
            messages.say(
                f"As {problem} it has no single answer. Stray separators may have added empty "
                f"rows or columns: without them it is {trimmed}, and has one.",
                (f"Open as {trimmed}", partial(self._take, Reading(trimmed))),
                (f"Open as {problem}", partial(self._take, reading)),
            )
        elif is_sound or not reading.is_genre_assumed:
            self._take(reading)
        else:
            self._desk.worker.start(_IDENTIFY, Identify(text), found, lambda _: self._take(reading))

    def _offers(self, text: str, genres: list[str]) -> list[Offer]:
        name_of = self._desk.genres.name_of
        return [(f"Open as {name_of(g)}", partial(self.open, text, named=g)) for g in genres]

    def _as_it_is(self, reading: Reading) -> Offer:
        return f"Open as {reading.problem.genre.name} anyway", partial(self._take, reading)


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
