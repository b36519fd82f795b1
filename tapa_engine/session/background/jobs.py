"""Work for the worker. A job's fields and its result travel as JSON.

The page only names a job, so each imports its own code late.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypedDict

from tapa_engine.board.grid import grid_of
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.size import Size
from tapa_engine.difficulty import Difficulty
from tapa_engine.formats.links import link_query
from tapa_engine.generator.daily import daily
from tapa_engine.registry import Registry
from tapa_engine.tasks import Result, Task


@dataclass(frozen=True)
class Job(ABC, Generic[Result]):
    @abstractmethod
    def run(self, genres: Registry) -> Task[Result]: ...


class Made(TypedDict):
    query: str
    style: str


@dataclass(frozen=True)
class Generate(Job[Made]):
    genre: str
    size: str
    difficulty: str
    seed: str
    technique: str | None = None

    def run(self, genres: Registry) -> Task[Made]:
        from tapa_engine.generator.orders import generate

        genre, grid = genres.find(self.genre), grid_of(*Size.of(self.size))
        task = generate(genre, grid, Difficulty(self.difficulty), self.seed, None, self.technique)
        return _made(genres, (yield from task))


@dataclass(frozen=True)
class MakeDaily(Job[Made]):
    genre: str
    difficulty: str
    day: str

    def run(self, genres: Registry) -> Task[Made]:
        day, grade = date.fromisoformat(self.day), Difficulty(self.difficulty)
        return _made(genres, (yield from daily(day, genres.find(self.genre), grade)))


def _made(genres: Registry, puzzle: Puzzle) -> Made:
    return Made(query=link_query(genres.problem(puzzle)), style=puzzle.style)


@dataclass(frozen=True)
class Identify(Job[list[str]]):
    text: str

    def run(self, genres: Registry) -> Task[list[str]]:
        from tapa_engine.play.identifying import genres_with_one_answer

        return genres_with_one_answer(self.text, genres)
