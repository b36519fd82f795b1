"""A puzzle that is being set, with every version that led to it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.formats.credits import credited
from tapa_engine.formats.grid_text import read_grid_text, write_grid_text
from tapa_engine.genre import Genre, Problem
from tapa_engine.play.history import read_toggles, write_toggles

FIRST_SIDE = 8


class Version(NamedTuple):
    text: str
    """Grid text, since a draft may hold clues that a link cannot."""
    shading: str
    turn: Symmetry | None = None
    """Any turn or flip that lies between it and the next version toward the present."""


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
    def blank(cls, genre: Genre, key: str = "") -> "Draft":
        return cls(genre, genre.blank(FIRST_SIDE, FIRST_SIDE), key=key)

    @property
    def problem(self) -> Problem:
        return credited(Problem(self.genre, self.puzzle), self.title, self.author)

    @property
    def version(self) -> Version:
        text = write_grid_text(Problem(self.genre, self.puzzle))
        return Version(text, write_toggles(self.puzzle.grid, self.shading))

    def become(self, puzzle: Puzzle, shading: Marks) -> None:
        if (puzzle, shading) != (self.puzzle, self.shading):
            self.earlier.append(self.version)
            self.puzzle, self.shading, self.later = puzzle, shading, []

    def turn(self, way: Symmetry, puzzle: Puzzle, shading: Marks) -> None:
        """Become the turned or flipped puzzle. The axis of symmetry goes with it."""
        symmetry = self.symmetry and self.symmetry.after(way)
        if (puzzle, shading, symmetry) != (self.puzzle, self.shading, self.symmetry):
            self.earlier.append(self.version._replace(turn=way))
            self.puzzle, self.shading, self.symmetry, self.later = puzzle, shading, symmetry, []

    def go(self, step: int) -> None:
        source, target = (self.later, self.earlier) if step > 0 else (self.earlier, self.later)
        if source:
            left, version = self.version, source.pop()
            self.restore(version)
            target.append(left._replace(turn=version.turn))
            if version.turn and self.symmetry:
                self.symmetry = self.symmetry.after(version.turn)

    def restore(self, version: Version) -> None:
        self.puzzle = read_grid_text(version.text, self.genre)
        self.shading = read_toggles(self.puzzle.grid, version.shading)
        if any(self.shading):
            problem = Problem(self.genre, self.puzzle)
            on, off = self.shading.within(problem.model.variables | problem.marking.notes)
            self.shading = Marks(on, off & ~on)
