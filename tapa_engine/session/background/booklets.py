"""The worker's job of solving, rating and drawing the puzzles of a booklet."""

from dataclasses import dataclass

from tapa_engine.drawing.booklet import Layout, booklet_markups, figures_of
from tapa_engine.play.books import Entry
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Job
from tapa_engine.tasks import Task
from tapa_engine.words.say import Text


@dataclass(frozen=True)
class LayOut(Job[list[str]]):
    title: Text
    entries: tuple[Entry, ...]
    layout: Layout
    language: str

    def run(self, genres: Registry) -> Task[list[str]]:
        figures = yield from figures_of([entry.problem(genres) for entry in self.entries])
        return booklet_markups(self.title, figures, self.layout, self.language)
