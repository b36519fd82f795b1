"""How sentences name the things on a board."""

from tapa_engine.board.directions import STEPS
from tapa_engine.board.grid import Bitboard, Cell, Grid, highest, lowest
from tapa_engine.board.puzzle import Clue, Marks, Puzzle, clue_text
from tapa_engine.words.say import Place, Say, Text, all_of

MOST_NAMED = 8


def cell_name(cell: Cell) -> str:
    """A cell's coordinates, which are the same in every language."""
    return f"R{cell[0] + 1}C{cell[1] + 1}"


def names(grid: Grid, mask: Bitboard) -> Text:
    """The coordinates of some cells, whatever a picture shows. It suits "the island at …"."""
    named: list[Text] = [cell_name(cell) for cell in grid.cells_of(mask)]
    if len(named) > MOST_NAMED:
        kept = MOST_NAMED // 2
        named[kept:] = [Say("words.more-cells", count=len(named) - kept)]
    return all_of(named)


def cells(grid: Grid, mask: Bitboard) -> Place:
    """Some cells as a noun: their coordinates, or "the outlined cells" where that is so."""
    return Place("words.these-cells", mask, count=mask.bit_count(), names=names(grid, mask))


def colours(grid: Grid, marks: Marks) -> Text:
    """The clause that gives some cells their colours: "R1C1 is shaded, and R2C1 is white"."""
    on, off = marks.within(grid.cells)
    shaded = Say("words.are-shaded", cells=cells(grid, on), count=on.bit_count())
    white = Say("words.are-white", cells=cells(grid, off), count=off.bit_count())
    if on and off:
        return Place("words.are-either", on | off, first=shaded, second=white)
    return shaded if on else white


def clue_words(clue: Clue) -> Text:
    """A clue by itself: "1 5", "circle", or "2 pointing up"."""
    *numbers, last = clue
    if numbers and last in STEPS:
        way = Say(f"words.{last}")
        return Say("words.pointing", number=clue_text(tuple(numbers)), direction=way)
    return Say(f"words.sign.{last}") if isinstance(last, str) else clue_text(clue)


def clue(puzzle: Puzzle, clues: Bitboard) -> Place:
    """A clue where it stands: "the 3 at R2C5", or "the ringed 3"."""
    at = names(puzzle.grid, clues)
    if clues.bit_count() == 1 and (found := dict(puzzle.clues).get(puzzle.grid.cell(clues))):
        return placed_clue(puzzle.grid, puzzle.grid.cell(clues), found)
    return Place("words.clues", clues, count=clues.bit_count(), at=at)


def placed_clue(grid: Grid, cell: Cell, clue: Clue) -> Place:
    """As `clue`, where the clue is at hand."""
    shown = Say("term.hidden_clue") if clue == (None,) else clue_words(clue)
    is_a_sign = clue == (None,) or isinstance(clue[0], str)
    return Place(
        "words.sign-clue" if is_a_sign else "words.clue",
        grid.bit(*cell),
        clue=shown,
        at=cell_name(cell),
    )


def room(grid: Grid, mask: Bitboard, at: Bitboard = 0) -> Place:
    """A room, named by its first cell unless `at` gives another: "the room at R1C1"."""
    return Place("words.room", mask, at=names(grid, at or lowest(mask)))


def span(id: str, grid: Grid, mask: Bitboard) -> Place:
    """A line or a square, named by its ends. The entry has the fields `first` and `last`."""
    return Place(id, mask, first=names(grid, lowest(mask)), last=names(grid, highest(mask)))


def both(puzzle: Puzzle, first: Text, second: Text, clues: Bitboard, area: Bitboard) -> Text:
    """Two clues or two rooms, which a picture may point out together."""
    named = all_of((first, second))
    if clues.bit_count() == 2:
        return Place("words.two-clues", clues, names=named)
    if sum(room & area == room for room in puzzle.rooms) == 2:
        return Place("words.two-rooms", area, names=named)
    return named
