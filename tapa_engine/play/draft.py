"""A puzzle that is being set, with every version that led to it."""

from dataclasses import dataclass, field

from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.formats.credits import credited
from tapa_engine.formats.grid_text import read_grid_text, write_grid_text
from tapa_engine.genre import Genre, Problem
from tapa_engine.play.history import read_toggles, write_toggles

FIRST_SIDE = 8
Version = tuple[str, str]
"""Grid text, since a draft may hold clues that a link cannot, and the setter's shading."""


@dataclass
class Draft:
    genre: Genre
    puzzle: Puzzle
    shading: Marks = field(default=Marks())
    """The setter's own, to think in."""
    title: str = ""
    author: str = ""
    note: str = ""
    symmetry: Symmetry | None = None
    is_unfinished: bool = True
    """Whether the aids pass over the rules that more clues or rooms could yet meet."""
    key: str = ""
    edited: str = ""
    earlier: list[Version] = field(default_factory=list)
    later: list[Version] = field(default_factory=list)
    """What Undo and Redo lead to, the nearest last."""

    @classmethod
    def blank(cls, genre: Genre) -> "Draft":
        return cls(genre, genre.blank(FIRST_SIDE, FIRST_SIDE))

    @property
    def problem(self) -> Problem:
        return credited(Problem(self.genre, self.puzzle), self.title, self.author)

    @property
    def version(self) -> Version:
        text = write_grid_text(Problem(self.genre, self.puzzle))
        return text, write_toggles(self.puzzle.grid, self.shading)

    def become(self, puzzle: Puzzle, shading: Marks) -> None:
        if (puzzle, shading) != (self.puzzle, self.shading):
            self.earlier.append(self.version)
            self.puzzle, self.shading, self.later = puzzle, shading, []

    def go(self, step: int) -> None:
        source, target = (self.later, self.earlier) if step > 0 else (self.earlier, self.later)
        if source:
            left = self.version
            self.restore(source.pop())
            target.append(left)

    def restore(self, version: Version) -> None:
        self.puzzle = read_grid_text(version[0], self.genre)
        self.shading = read_toggles(self.puzzle.grid, version[1])
        if any(self.shading):
            problem = Problem(self.genre, self.puzzle)
            on, off = self.shading.within(problem.model.variables | problem.marking.notes)
            self.shading = Marks(on, off & ~on)
