"""What a rule set declares, and how one is found by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from importlib import import_module
from typing import NamedTuple, Protocol

from tapa_engine.board.grid import Grid, check_size
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.chance import Chance
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.genres import NAMES
from tapa_engine.guide import Guide
from tapa_engine.marking.shading import Shading
from tapa_engine.rules.base import Rule
from tapa_engine.tasks import Task

DEFAULT_GENRE = "tapa"
_DAILIES = {Difficulty.EASY: 8, Difficulty.MEDIUM: 8, Difficulty.HARD: 10}


class Notation(Protocol):
    """How a genre's givens are written. `blank` is a puzzle of the right genre and size."""

    @property
    def signs(self) -> str:
        """What a setter can type into a cell."""

    @property
    def place(self) -> Place: ...

    @property
    def rooms(self) -> bool: ...

    @property
    def arrows(self) -> bool: ...

    @property
    def fills_cells(self) -> bool:
        """Whether grid text has something in every cell."""

    @property
    def frame(self) -> str: ...

    @property
    def refused_flags(self) -> str:
        """The letters by which a link asks for other rules, or an older encoding."""

    def blank(self, genre: str, rows: int, cols: int) -> Puzzle:
        """A puzzle with no clues, and with whatever else the genre must always have."""

    def from_link(self, blank: Puzzle, body: str) -> Puzzle: ...

    def to_link(self, puzzle: Puzzle) -> str: ...

    def read_clue(self, token: str) -> Clue | None:
        """The clue that a token of grid text stands for, or None if it is not one."""

    def read_typed(self, token: str) -> Clue | None:
        """As `read_clue`, with the spellings that other programs use in their grids."""

    def write_clue(self, clue: Clue) -> str: ...

    def read_notes(self, puzzle: Puzzle, text: str) -> Puzzle:
        """Add the givens that grid text states outside its grid."""

    def write_notes(self, puzzle: Puzzle) -> list[str]: ...

    def with_clues(self, blank: Puzzle, clues: Mapping[tuple[int, int], Clue]) -> Puzzle:
        """The puzzle with exactly these clues, their entries in any order."""


class Draft(NamedTuple):
    """A puzzle being made, and an answer that it has."""

    puzzle: Puzzle
    answer: int
    layout: int
    """The places that hold clues."""


class Setter(Protocol):
    """Makes and reshapes drafts of one size, grade and style."""

    patience: int
    """Variations for each cell of the board, with no progress, before starting afresh."""
    warmth: int
    """The size of the setbacks that the generator puts up with, to get out of a rut."""

    def start(self) -> Draft | None: ...

    def vary(self, draft: Draft, near: int) -> Draft | None:
        """A slightly different draft, changed at some of the `near` cells. None is a miss."""

    def sharpen(self, *, solved: bool) -> None:
        """Variations should make the draft harder while it is `solved`, and mend it when not."""

    def flaws(self, draft: Draft) -> int:
        """How far the draft is from looking like a published puzzle; 0 when it does."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Genre:
    id: str
    summary: str = field(repr=False)
    rules_text: tuple[str, ...] = field(repr=False)
    rules: Callable[[Puzzle], list[Rule]] = field(repr=False)
    notation: Notation = field(repr=False)
    setter: Callable[["Genre", Grid, Difficulty, Chance], Setter] = field(repr=False)
    guide: Guide = field(repr=False)
    marking: type[Shading] = field(default=Shading, repr=False)
    terms: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Its own words for "shaded", "white" and the like, in hints and messages."""
    sizes: tuple[int, ...] = (6, 7, 8, 9, 10)
    difficulties: tuple[Difficulty, ...] = (Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)
    dailies: Mapping[Difficulty, int] = field(default_factory=_DAILIES.copy, repr=False)
    """The side of the daily board, for each grade that has one."""
    daily_recipe: Callable[[date, Difficulty], Task[Puzzle]] | None = field(
        default=None, repr=False
    )
    """For dailies that are fixed for good. Without one they follow the generator as it changes."""
    family: str = field(repr=False)
    base: str | None = field(default=None, repr=False)
    """For a variant: the genre whose rules alone must not be enough for a generated puzzle."""
    generated_sides: range | tuple[int, ...] = field(default=(), repr=False)
    """The sides that the API will generate, where that is more than `sizes`."""
    fewest_steps: int = field(default=2, repr=False)
    """Of its own grade, that a generated puzzle needs. Up to 7×7, two are always enough."""
    rarely_hard: bool = field(default=False, repr=False)
    """If so, a hard puzzle may need just one hard step, and a medium one besides."""
    glances: bool = field(default=True, repr=False)
    """Whether its medium includes the shortest tries, which weigh any two rules together."""
    square: bool = field(default=False, repr=False)
    on_puzz_link: bool = field(default=False, repr=False)
    host: str = field(default="https://puzz.link/p", repr=False)
    """A site that plays it, if it is `on_puzz_link`: the newest genres are only on a mirror."""
    has_pzprv3: bool = field(default=False, repr=False)

    @property
    def name(self) -> str:
        return genre_name(self.id)

    def blank(self, rows: int, cols: int) -> Puzzle:
        check_size(rows, cols)
        if self.square and rows != cols:
            raise PuzzleError(f"{self.name} needs a square board, not {rows}×{cols}.")
        return self.notation.blank(self.id, rows, cols)


def genre_id(name: str) -> str | None:
    """The id that a genre's id, name or alias stands for, however it is spaced or capitalised."""
    return _ids_by_spelling().get(spelling(name))


def genre_name(identifier: str) -> str:
    """A genre's name, without loading it."""
    return NAMES.get(identifier, (identifier,))[0]


def find_genre(name: str) -> Genre:
    """Load a rule set, on first use."""
    if name in NAMES:
        return _load(name)
    if found := genre_id(str(name)):
        return _load(found)
    raise PuzzleError(f"The genre {quoted(name)} is not supported.")


@cache
def _load(identifier: str) -> Genre:
    genre: Genre = import_module(f"tapa_engine.genres.{identifier.replace('-', '_')}").GENRE
    return genre


@cache
def _ids_by_spelling() -> dict[str, str]:
    return {spelling(name): key for key, names in NAMES.items() for name in (key, *names)}


def spelling(name: str) -> str:
    """A name with nothing that people vary: only its letters and digits, in lower case."""
    return "".join(filter(str.isalnum, name.lower()))
