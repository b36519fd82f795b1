"""The worker's job of solving and rating the puzzles of a booklet."""

from dataclasses import dataclass

from tapa_engine.drawing.booklet import Findings, findings_of
from tapa_engine.play.books import Entry
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Job
from tapa_engine.tasks import Task


@dataclass(frozen=True)
class Examine(Job[list[Findings]]):
    entries: tuple[Entry, ...]

    def run(self, genres: Registry) -> Task[list[Findings]]:
        return findings_of([entry.problem(genres) for entry in self.entries])
