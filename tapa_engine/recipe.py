"""How a genre's puzzles are made, as data for the generator. See generator/parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any, NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, Grid, bits
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.difficulty import Difficulty
from tapa_engine.ladder import HARD_CASES, Rung
from tapa_engine.random_stream import RandomStream
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.model import Model

DRIFTS = ((60, 100), (35, 75), (0, 55), (0, 55))
"""For each grade, the least and the most of an aim's drift that a seed draws, in percent."""
LENIENCY, MOST_LENIENCY = 3, 60
"""In percent: for each attempt that has failed, and in all."""


class Sketch(NamedTuple):
    """A puzzle being made, and an answer that it has."""

    puzzle: Puzzle
    answer: Bitboard = 0
    layout: Bitboard = 0
    """The places that hold clues, or are about to."""


Trait = Callable[[Sketch], tuple[int, int]]
"""Counts something, and gives the whole that it is a part of."""
Stage = Callable[["Context", Sketch], Sketch | None]
Move = Callable[["Context", Sketch, Bit], Sketch | None]
"""A small change at or near a spot. None is a miss."""
Repair = Callable[["Context", Model, Sketch, Bitboard], Bitboard]
"""A valid answer that keeps the variables which a move flipped, or 0."""
Addition = Callable[["Context", Sketch, Marks, Bit], Sketch | None]
"""A further given near a spot, which may suit the marks and undoes no step. None is a miss."""


class Forwards(NamedTuple):
    """How a puzzle is set one given after another."""

    add: Addition
    start: Sequence[Stage]
    """These draw what is there before the first clue, and a guess at an answer."""
    grades: Sequence[Difficulty] = tuple(Difficulty)
    """Those at which it beats annealing."""


class Aim(NamedTuple):
    """The percentages between which a trait should lie."""

    trait: Trait
    low: int = 0
    high: int = 100_000
    drift: int = 0
    """Both move by up to this, the more in an easier puzzle, so that seeds differ in character."""
    firm: bool = False
    """If not, it gives way a little at a time while nothing is found."""
    grades: Sequence[Difficulty] = tuple(Difficulty)
    is_a_cap: bool = False
    """Whether it is firm within an attempt, but gives way from one to the next."""

    def miss(self, sketch: Sketch) -> int:
        count, whole = self.trait(sketch)
        least = -(-whole * self.low // 100)
        return max(0, least - count, count - max(least, whole * self.high // 100))


class Misses(NamedTuple):
    """How far a sketch is from its aims."""

    yielding: int
    firm: int

    @property
    def weight(self) -> int:
        return self.yielding + 4 * self.firm


@dataclass(frozen=True)
class Style:
    """A leaning that makes one seed's puzzle differ from another's. The puzzle does not bear it."""

    name: str
    aims: Sequence[Aim] = ()
    """These replace the recipe's aims for the same traits."""
    symmetries: Sequence[Symmetry | None] = ()
    """In place of the recipe's."""
    figure: Callable[["Context"], Bitboard] | None = None
    """Draws the only places that may hold clues."""
    easiest: Difficulty = Difficulty.EASY
    hardest: Difficulty = Difficulty.EXPERT
    palettes: Sequence[Sequence[Clue]] = ()
    """Each seed draws one, and no clue outside it is used."""
    fits: Callable[[Grid], bool] = bool
    """Whether a board can have it."""
    drawn_up_to: float = inf
    """The largest area on which a seed may draw it. Beyond, it is slow, and must be asked for."""
    slow_at: Sequence[Difficulty] = ()
    """The grades at which most attempts at it fail, so that only a daily has it unasked."""
    method: Mapping[str, Any] = field(default_factory=dict)
    """The fields of the recipe that it replaces, if it needs a first sketch or moves of its own."""

    def suits(self, grid: Grid, difficulty: Difficulty) -> bool:
        return self.easiest.rank <= difficulty.rank <= self.hardest.rank and self.fits(grid)

    def may_be_drawn(self, grid: Grid, difficulty: Difficulty) -> bool:
        """Whether it may come unasked."""
        return grid.rows * grid.cols <= self.drawn_up_to and self.suits(grid, difficulty)


@dataclass(frozen=True)
class Theme(Style):
    """A style that is plain to see. Its name is literally true of each puzzle that bears it."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    start: Sequence[Stage]
    """These make the first sketch. If its answer is not valid, the search finds one like it."""
    moves: Sequence[tuple[int, Move]]
    """Each with its weight."""
    menders: Sequence[Move] = ()
    """Those of the moves that seldom gain anything once a sketch is solvable."""
    keeps_its_answer: Callable[[Sketch], bool] | None = None
    """A quick sign that a sketch's answer is valid after a move, to spare the rules' check."""
    repairs: Sequence[Repair]
    """Tried in turn when a move leaves the answer invalid."""
    finish: Sequence[Stage] = ()
    """These read the clues off the answer. With none, moves change the givens themselves."""
    lavish: Sequence[Stage] = ()
    """These give a sketch more help than it may keep, where that is quicker than to add it."""
    fill_in: Sequence[Stage] = ()
    """Where every cell has a clue, these give the rest to a setter's draft."""
    shapes_first: bool = True
    """Whether a sketch is brought to its aims before it is made solvable, or only after."""
    forwards: Forwards | None = None
    styles: Sequence[Style]
    aims: Sequence[Aim] = ()
    """What published puzzles are like. Of two for one trait, the later holds."""
    symmetries: Sequence[Symmetry | None] = (None,)
    """Of the rooms, if the genre has them, and else of the layout. Each seed draws one."""
    answer_rules: Callable[[Puzzle], list[Rule]] | None = None
    """What an answer must meet before clues are read off it, if not the genre's rules."""
    clues_are_white: bool = True
    sources: Callable[[Grid, Bit], Bitboard] = Grid.around
    """The places from which a clue can bear on a cell."""
    spoilt: Callable[[Sketch, Sketch], Bitboard] | None = None
    """Where a move can undo steps from afar, in a genre whose clues open up options."""
    groundwork: Rung = HARD_CASES
    """The highest rung that a first solvable sketch may need. A lower one is quicker to judge."""
    felt: int = 10
    """The percentage of a medium or hard solve that must be above easy."""
    own_technique: Technique | None = None
    """A variant's own technique, if it must be made to come before the last quarter."""


class Context:
    """One attempt at a puzzle: what its seed has drawn, and what moves work with."""

    def __init__(
        self,
        recipe: Recipe,
        style: Style,
        blank: Puzzle,
        rules: Callable[[Puzzle], list[Rule]],
        places: Bitboard,
        difficulty: Difficulty,
        stream: RandomStream,
        failures: int = 0,
    ) -> None:
        """Each of the `failures` so far raises the upper limits that are not firm."""
        self.recipe, self.style, self.blank, self.grid = (
            replace(recipe, **style.method),
            style,
            blank,
            blank.grid,
        )
        self.difficulty, self.stream = difficulty, stream
        self.symmetry = stream.choice(style.symmetries or self.recipe.symmetries)
        self.places = places & style.figure(self) if style.figure else places
        self._rules, self._model = recipe.answer_rules or rules, Model(blank, ())
        self.rules = rules
        self.palette = stream.choice(style.palettes) if style.palettes else ()
        self._board: Puzzle | None = None
        aims = (aim for aim in (*recipe.aims, *style.aims) if difficulty in aim.grades)
        self._aims = {aim.trait: self._drawn(aim, failures) for aim in aims}
        self.spot = 0
        """The cell that the present move is meant to help."""
        self.sharpening = False
        """Whether the sketch is solved too easily, so that moves should take help away."""

    @property
    def forwards(self) -> Forwards | None:
        forwards = self.recipe.forwards
        return forwards if forwards and self.difficulty in forwards.grades else None

    def misses(self, sketch: Sketch) -> Misses:
        counts = [0, 0]
        for aim in self._aims.values():
            counts[aim.firm] += aim.miss(sketch)
        return Misses(*counts)

    def allowed(self, clue: Clue) -> Clue | None:
        """A clue as the palette has it: itself, or with its numbers hidden, or not at all."""
        if not self.palette or clue in self.palette:
            return clue
        hidden = (None,) * len(clue)
        return hidden if hidden in self.palette else None

    def aim(self, trait: Trait) -> Aim:
        return self._aims.get(trait) or Aim(trait, 0, 100)

    def most(self, trait: Trait) -> int:
        """For a trait that is a share of the board's cells."""
        return max(1, self.share(self.aim(trait).high))

    def share(self, percent: int) -> int:
        return self.grid.rows * self.grid.cols * percent // 100

    def mirrored(self, cells: Bitboard) -> Bitboard:
        return self.symmetry.image(self.grid, cells) if self.symmetry else cells

    def pair(self, place: Bit) -> Bitboard:
        """A place of the layout, with its partner."""
        return place if self.blank.rooms else place | self.mirrored(place)

    def sprinkled(self, cells: Bitboard, percent: int) -> Bitboard:
        return sum(bit for bit in bits(cells) if self.stream.percent(percent))

    def white(self, sketch: Sketch) -> Bitboard:
        """The cells that clues keep unshaded."""
        return sketch.layout if self.recipe.clues_are_white else 0

    def model(self, sketch: Sketch) -> Model:
        """What the answer must meet."""
        puzzle = sketch.puzzle
        board = puzzle.with_clues(()) if self.recipe.finish else puzzle
        if board != self._board:
            self._board, self._model = board, Model(board, self._rules(board))
        return self._model

    def _drawn(self, aim: Aim, failures: int) -> Aim:
        least, most = DRIFTS[self.difficulty.rank]
        shift = aim.drift * (least + self.stream.below(most - least + 1)) // 100
        high = aim.high + shift
        if aim.is_a_cap or not (aim.firm or aim.low):
            high = high * (100 + min(MOST_LENIENCY, LENIENCY * failures)) // 100
        return aim._replace(low=aim.low and aim.low + shift, high=high)


def through(stages: Sequence[Stage], context: Context, sketch: Sketch) -> Sketch | None:
    for stage in stages:
        if not (made := stage(context, sketch)):
            return None
        sketch = made
    return sketch
