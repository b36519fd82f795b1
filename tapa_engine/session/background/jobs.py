"""Work for the worker. A job and its result travel pickled.

The page only names a job, so each imports its own code late.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, NamedTuple

from tapa_engine.board.grid import grid_of
from tapa_engine.board.size import Size
from tapa_engine.difficulty import Difficulty
from tapa_engine.formats.links import link_query
from tapa_engine.formats.reading import read
from tapa_engine.generator.daily import daily
from tapa_engine.genre import Problem
from tapa_engine.registry import Registry
from tapa_engine.tasks import Result, Task
from tapa_engine.words.say import Text


class Job(ABC, Generic[Result]):
    @abstractmethod
    def run(self, genres: Registry) -> Task[Result]: ...


class Reply(NamedTuple):
    """What the worker says of a job: how far it has come, why it failed, or else its result."""

    number: int
    progress: float | None = None
    error: Text = ""
    result: Any = None


class Made(NamedTuple):
    """A new puzzle, as it is stored."""

    query: str
    style: str

    @classmethod
    def of(cls, problem: Problem) -> "Made":
        return cls(link_query(problem), problem.puzzle.style)

    def problem(self, genres: Registry) -> Problem:
        return read(self.query, genres).problem


@dataclass(frozen=True)
class Generate(Job[Made]):
    genre: str
    size: Size
    difficulty: Difficulty
    style: str
    seed: str

    def run(self, genres: Registry) -> Task[Made]:
        from tapa_engine.generator.orders import generate

        genre, grid = genres.find(self.genre), grid_of(*self.size)
        puzzle = yield from generate(genre, grid, self.difficulty, self.seed, self.style)
        return Made.of(Problem(genre, puzzle))


@dataclass(frozen=True)
class MakeDaily(Job[Made]):
    genre: str
    difficulty: Difficulty
    day: date

    def run(self, genres: Registry) -> Task[Made]:
        genre = genres.find(self.genre)
        return Made.of(Problem(genre, (yield from daily(self.day, genre, self.difficulty))))


@dataclass(frozen=True)
class Identify(Job[list[str]]):
    text: str

    def run(self, genres: Registry) -> Task[list[str]]:
        from tapa_engine.play.identifying import genres_with_one_answer

        return genres_with_one_answer(self.text, genres)
