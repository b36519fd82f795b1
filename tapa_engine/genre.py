"""What a rule set declares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from tapa_engine.board.grid import check_size, grid_of
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.size import Size
from tapa_engine.difficulty import EASY, HARD, MEDIUM, Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.guide import Guide
from tapa_engine.ladder import USUAL_LADDER, Ladder
from tapa_engine.marking.shading import Shading
from tapa_engine.notation.notation import Notation
from tapa_engine.recipe import Recipe, Theme
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.voice import Voice
from tapa_engine.solver.model import Model
from tapa_engine.tasks import Task
from tapa_engine.words.catalogues import ENGLISH, has_entry
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text

SIZES = (6, 7, 8, 9, 10, 12, 15)


def title_of(genre: str) -> Say:
    """A rule set's name, without loading it."""
    return Say(f"genres.{genre}")


def style_name(style: str) -> Text:
    """A style in words. The API and stored games know it by an id that reads as English."""
    id = "genres.style." + style.replace(" ", "-")
    return Say(id) if has_entry(id) else style


@dataclass(frozen=True)
class Making:
    """What the generator offers in a genre, and how it goes about it."""

    recipe: Recipe
    sizes: tuple[int, ...] = SIZES
    oblongs: tuple[tuple[int, int], ...] = ((10, 18),)
    difficulties: tuple[Difficulty, ...] = (EASY, MEDIUM, HARD)
    generated_sides: range | tuple[int, ...] = ()
    """The sides that the API will generate, if not all from the least on offer to the most."""
    dailies: Mapping[Difficulty, int] = field(default_factory={EASY: 8, MEDIUM: 8, HARD: 10}.copy)
    """The side of the daily board, for each grade that has one."""
    daily_recipe: Callable[[date, Difficulty], Task[Puzzle]] | None = None
    """For dailies up to hard that are fixed for good. Others follow the generator as it changes."""
    ratings: tuple[float, float] = field(kw_only=True)
    """At 10×10, the rating from which a puzzle is made as medium, and that for hard."""
    fewest_steps: int = 2
    """Of its own grade, that a generated puzzle needs. Up to 7×7, two are always enough."""

    @classmethod
    def in_full(cls, recipe: Recipe, ratings: tuple[float, float]) -> "Making":
        """All that can be offered, for the most played genres."""
        return cls(recipe, (*SIZES, 20), ((10, 18), (14, 24)), tuple(Difficulty), ratings=ratings)

    @property
    def sides(self) -> range | tuple[int, ...]:
        offered = [*self.sizes, *(side for oblong in self.oblongs for side in oblong)]
        return self.generated_sides or range(min(offered), max(offered) + 1)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Genre:
    """A rule set. Its name is in the catalogue `genres`, and all its other words in its own."""

    id: str
    rules: Callable[[Puzzle], list[Rule]]
    notation: Notation
    making: Making
    heading: Say
    """Where it stands in the gallery."""
    example: str
    """A small puzzle to show solved beside the rules, as the part of its link after the genre."""
    marking: type[Shading] = Shading
    ladder: Ladder = USUAL_LADDER
    base: "Genre | None" = None
    """For a variant: the genre whose rules alone must not be enough for a generated puzzle."""

    def __repr__(self) -> str:
        return f"Genre(id={self.id!r}, sizes={self.sizes}, difficulties={self.difficulties})"

    @property
    def title(self) -> Say:
        return title_of(self.id)

    @property
    def name(self) -> str:
        """Its title in English."""
        return written(self.title, ENGLISH)

    @property
    def summary(self) -> str:
        """Its rules in one English line."""
        return written(self.guide.summary, ENGLISH)

    @cached_property
    def guide(self) -> Guide:
        return Guide.of(self.id)

    @property
    def sizes(self) -> tuple[int, ...]:
        return self.making.sizes

    @property
    def oblongs(self) -> tuple[tuple[int, int], ...]:
        return self.making.oblongs

    @property
    def boards(self) -> list[Size]:
        """Every size on offer, the smallest first."""
        sizes = [*((side, side) for side in self.sizes), *self.oblongs]
        return sorted((Size(*sides) for sides in sizes), key=lambda size: size.area)

    @property
    def styles(self) -> tuple[str, ...]:
        return tuple(style.name for style in self.making.recipe.styles if isinstance(style, Theme))

    def themes(self, size: Size, difficulty: Difficulty) -> list[str]:
        """Those of its styles that a size and a grade can have."""
        styles = (each for each in self.making.recipe.styles if isinstance(each, Theme))
        return [each.name for each in styles if each.suits(grid_of(*size), difficulty)]

    @property
    def difficulties(self) -> tuple[Difficulty, ...]:
        return self.making.difficulties

    def blank(self, rows: int, cols: int) -> Puzzle:
        check_size(rows, cols)
        if self.notation.square and rows != cols:
            raise PuzzleError(Say("api.not-square", genre=self.title, rows=rows, cols=cols))
        return self.notation.blank(self.id, rows, cols)

    def model(self, puzzle: Puzzle) -> Model:
        return Model(puzzle, self.rules(puzzle))


class Problem:
    """A puzzle with its genre: what shared code is handed, so that it need look nothing up."""

    def __init__(self, genre: Genre, puzzle: Puzzle) -> None:
        self.genre, self.puzzle, self.grid = genre, puzzle, puzzle.grid

    @cached_property
    def model(self) -> Model:
        return self.genre.model(self.puzzle)

    @cached_property
    def marking(self) -> Shading:
        return self.genre.marking(self.puzzle, self.model.given)

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.puzzle, self.model.rules)

    @property
    def size(self) -> Size:
        return Size(self.puzzle.rows, self.puzzle.cols)

    @property
    def kind(self) -> Text:
        """Its genre and size, as in "Tapa 8×8"."""
        return Say("words.genre-and-size", genre=self.genre.title, size=str(self.size))
