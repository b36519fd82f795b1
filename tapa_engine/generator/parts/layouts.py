"""Where clues stand, the moves that change that, and reading them off an answer."""

from collections.abc import Callable, Mapping

from tapa_engine.board.grid import Bit, Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Marks, PlacedClues
from tapa_engine.generator.parts import traits
from tapa_engine.recipe import Context, Sketch, Stage, through

THINNING_PERCENT = 50
BLANK: Clue = (None,)

Reader = Callable[[Context, Bitboard, Cell, Clue | None], Clue | None]
"""From an answer, the clue for a place, as like the old one as it can be. None if there is none."""


def spread_clues(context: Context, sketch: Sketch) -> Sketch:
    """Each goes where, of a few spots, it sees the most unseen cells."""
    grid, stream, layout = context.grid, context.stream, sketch.layout
    while free := context.places & ~layout:
        free, unseen = free & ~grid.beside(layout) or free, ~grid.around(layout)
        pairs = [context.pair(stream.bit(free)) for _ in range(3)]
        pair = max(pairs, key=lambda pair: (grid.around(pair) & unseen).bit_count())
        if (layout | pair).bit_count() > context.most(traits.clues):
            break
        layout |= pair
    return sketch._replace(layout=layout)


def clues_everywhere(context: Context, sketch: Sketch) -> Sketch:
    """For a palette that most places will not suit."""
    return sketch._replace(layout=context.sprinkled(context.places & ~sketch.answer, 75))


def move_clue(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """Remove a clue that bears on the spot, or read it anew, or add one, at another's cost."""
    grid, stream, (puzzle, answer, layout) = context.grid, context.stream, sketch
    sources = context.recipe.sources(grid, spot) & context.places
    if context.sharpening and stream.percent(THINNING_PERCENT):
        return Sketch(puzzle, answer, layout ^ context.pair(stream.bit(sources & layout or layout)))
    if not (place := stream.bit(sources)):
        return None
    added = context.pair(place)
    if layout & place:
        if stream.percent(15):
            return Sketch(puzzle, answer, layout & ~added)
        return reread(sketch, grid.cell(place), None)
    if stream.percent(45):
        layout &= ~context.pair(stream.bit(grid.around(place) & layout))
    return Sketch(puzzle, answer, layout | added)


def hide_or_show(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """A clue near the spot loses its number, or gets it back."""
    grid = context.grid
    if not (place := context.stream.bit(grid.within(spot, 2) & sketch.layout)):
        return None
    cell = grid.cell(place)
    return reread(sketch, cell, (0,) if (cell, BLANK) in sketch.puzzle.clues else BLANK)


def reread(sketch: Sketch, cell: Cell, old: Clue | None) -> Sketch:
    """The clue at a cell will be read as if it had been `old`."""
    clues = tuple(placed for placed in sketch.puzzle.clues if placed[0] != cell)
    clues += ((cell, old),) if old else ()
    return sketch._replace(puzzle=sketch.puzzle.with_clues(clues))


def is_blank(context: Context, old: Clue | None) -> bool:
    """Whether a clue hides its number. A new one does so as often as the aims say."""
    aim = context.aim(traits.blank_clues)
    return old[0] is None if old else context.stream.percent((aim.low + min(100, aim.high)) // 2)


def at_each_place(reader: Reader) -> Stage:
    def read(context: Context, sketch: Sketch) -> Sketch | None:
        old, clues = dict(sketch.puzzle.clues), {}
        for cell in context.grid.cells_of(sketch.layout):
            clue = reader(context, sketch.answer, cell, old.get(cell))
            if clue := clue and context.allowed(clue):
                clues[cell] = clue
        clued = with_clues(sketch, clues)
        if clued.layout == sketch.layout or not context.symmetry:
            return clued
        lost = context.pair(sketch.layout ^ clued.layout)
        return read(context, sketch._replace(layout=sketch.layout & ~lost))

    return read


def with_clues(sketch: Sketch, clues: Mapping[Cell, Clue]) -> Sketch:
    puzzle = sketch.puzzle.with_clues(tuple(sorted(clues.items())))
    return Sketch(puzzle, sketch.answer, puzzle.grid.mask(clues))


def with_circles(sketch: Sketch, cells: Bitboard) -> Sketch:
    return with_clues(sketch, dict.fromkeys(sketch.puzzle.grid.cells_of(cells), ("circle",)))


def next_clue(context: Context, sketch: Sketch, marks: Marks, spot: Bit) -> Sketch | None:
    """Its partner is only kept white, and gets its own clue when the solve comes by."""
    grid, stream, (puzzle, answer, layout) = context.grid, context.stream, sketch
    barred = marks.on if context.recipe.clues_are_white else 0
    near = grid.within(spot, 2) & context.places & ~barred & ~puzzle.clue_cells
    kept = near & layout if stream.percent(75) else 0
    place = stream.bit(kept or near & ~grid.beside(layout) or near)
    if not place or (pair := context.pair(place)) & barred:
        return None
    longer = Sketch(puzzle, answer, layout | pair)
    if context.palette:
        added: PlacedClues = ((grid.cell(place), stream.choice(context.palette)),)
    else:
        # A clue that is read off a guess at the cells round it has a fair chance to fit.
        guessed = grid.within(place, 3) & ~marks.known if stream.percent(80) else 0
        guess = answer & ~guessed | context.sprinkled(guessed, 25 + stream.below(60))
        context.spot, alone = spot, Sketch(context.blank, guess & ~context.white(longer), place)
        if not (read := through(context.recipe.finish, context, alone)):
            return None
        added = read.puzzle.clues
    return longer._replace(puzzle=puzzle.with_clues(tuple(sorted(puzzle.clues + added))))
