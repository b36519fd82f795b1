"""puzz.link's file format, which holds a solver's marks as well as the clues.

After the header come grids: the rooms, the clues and the marks, as far as the genre has them.
"""

import re
from collections.abc import Iterator, Mapping

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Marks, Place, Puzzle
from tapa_engine.board.rooms import Walls, as_rooms, walls_between
from tapa_engine.errors import PuzzleError, place_name
from tapa_engine.formats.answers import marks_from_signs, signs_of_marks
from tapa_engine.formats.links import percent_decoded, refuse_flags
from tapa_engine.formats.variants import as_named
from tapa_engine.genre import Genre, Problem
from tapa_engine.notation.file_form import ARROW_DIGITS
from tapa_engine.notation.notation import Notation
from tapa_engine.registry import Registry
from tapa_engine.words.say import Say, quoted

Tokens = dict[Cell, str]
_NO_MARKS = Marks()
_STAR: Clue = ("star",)
_PRIVATE_NOTES = re.compile(r"\[.*\]$|[cox]$|^[-=%0]$")
"""Pencilled numbers, ticks on clues and further kinds of dot, which have no place here."""


class _Grids:
    def __init__(self, lines: list[str]) -> None:
        self._lines, self._used = lines, 0

    def take(self, places: list[list[Cell]]) -> Tokens:
        places = [line for line in places if line]
        if len(self._lines) < (needed := self._used + len(places)):
            raise PuzzleError(Say("formats.pzprv3-rows", found=len(self._lines), needed=needed))
        tokens: Tokens = {}
        for line in places:
            words = self._lines[self._used].split()
            self._used += 1
            if len(words) != len(line):
                raise PuzzleError(
                    Say(
                        "formats.row-width",
                        row=self._used,
                        cells=Say("words.cells", count=len(words)),
                        width=len(line),
                    )
                )
            tokens |= zip(line, words, strict=True)
        return tokens

    def refuse_a_further_row(self) -> None:
        """A history or a signature may follow, but more rows mean that the height is wrong."""
        last, following = self._lines[self._used - 1], "".join(self._lines[self._used :][:1])
        if len(following.split()) == len(last.split()) and not re.search(r"[^\W\d]{2}", following):
            raise PuzzleError(Say("formats.pzprv3-too-high"))

    def numbers(self, places: list[list[Cell]]) -> dict[Cell, int]:
        tokens = self.take(places)
        if odd := next((t for t in tokens.values() if not re.fullmatch(r"-?[0-9]{1,5}", t)), None):
            raise PuzzleError(Say("formats.pzprv3-not-a-number", given=quoted(odd)))
        return {cell: int(token) for cell, token in tokens.items()}

    def sides(self, grid: Grid) -> Walls:
        found = (self.numbers(places) for places in _sides(grid))
        return Walls(
            *(grid.mask(at for at, number in each.items() if number == 1) for each in found)
        )


def find_pzprv3(
    text: str, genres: Registry, named: Genre | None = None
) -> tuple[Problem, Marks] | None:
    """The file in the text, or None if it has no pzprv3 header."""
    if re.search(r"(?i)pzprv3[.0-9]{0,4}(%2f|/\S*%20)", text[:4000]):
        text = percent_decoded(text)
    header = re.search(r"\bpzprv3(\.[0-9]{1,3})?[ \t]*([\n/]|$)", text, re.IGNORECASE)
    if not header:
        return None
    has_extra_rules = bool(re.search(r"\bv:[^/\s]*/$", text[: header.start()][-200:]))
    pieces = text[header.end() :].split(header[2] or "\n")
    lines = [line for piece in pieces if (line := piece.strip())]
    if len(lines) < 3:
        raise PuzzleError(Say("formats.pzprv3-header"))
    genre = _with_files(genres.find(lines[0]))
    if not all(re.fullmatch(r"[0-9]{1,9}", line) for line in lines[1:3]):
        raise PuzzleError(
            Say("formats.pzprv3-size", first=quoted(lines[1]), second=quoted(lines[2]))
        )
    blank = genre.blank(int(lines[1]), int(lines[2]))
    if lines[3:] and lines[3].isalpha():
        refuse_flags(genre, lines[3])
    grids = _Grids(lines[3:])
    problem, marks = _read(genre, blank, grids, is_first_version=not header[1])
    grids.refuse_a_further_row()
    return as_named(problem, named, has_extra_rules=has_extra_rules), marks


def _read(
    genre: Genre, puzzle: Puzzle, grids: _Grids, *, is_first_version: bool
) -> tuple[Problem, Marks]:
    notation, grid, form = genre.notation, puzzle.grid, genre.notation.file
    clues: dict[Cell, Clue] = {}
    if notation.rooms:
        lists_walls = form.has_walls and not is_first_version
        puzzle = puzzle.with_walls(grids.sides(grid) if lists_walls else _room_walls(grid, grids))
    if _STAR[0] in notation.symbols.values():
        col, row = (half // 2 for half in grids.numbers([[(0, 0), (0, 1)]]).values())
        if not grid.contains(row, col):
            raise PuzzleError(Say("formats.star-off-the-board", place=place_name((row, col))))
        clues[row, col] = _STAR
    tokens = grids.take(notation.place.lines(grid.rows, grid.cols))
    marked = {at: token for at, token in tokens.items() if form.one_grid and token in form.marks}
    for cell, token in tokens.items():
        if token != "." and cell not in marked:
            clues.setdefault(cell, _clue(notation, cell, token))
    problem = Problem(genre, notation.with_clues(puzzle, clues))
    if form.has_lines:
        return problem, _under_lines(problem, grids)
    return problem, _marks(problem, marked if form.one_grid else grids.take(_cells(grid)))


def _room_walls(grid: Grid, grids: _Grids) -> Walls:
    grids.numbers([[(0, 0)]])  # Their count.
    areas: dict[int, int] = {}
    for cell, number in grids.numbers(_cells(grid)).items():
        areas[number] = areas.get(number, 0) | grid.bit(*cell)
    return walls_between(grid, as_rooms(grid, areas.values()))


def _clue(notation: Notation, cell: Cell, token: str) -> Clue:
    form, ours = notation.file, token.replace("-", "?")
    if notation.arrows:
        way, _, number = ours.partition(",")
        ours = number + ARROW_DIGITS.get(way, "!")
    elif form.number_prefix and token not in form.clues:
        ours = ours.removeprefix(form.number_prefix) if token[:1] == form.number_prefix else "!"
    if (clue := notation.read_clue(form.clues.get(token, ours))) is None:
        shown = (cell[0] + 1, cell[1] + 1) if notation.place is Place.POINT else cell
        raise PuzzleError(
            Say("formats.not-a-clue-or-mark", place=place_name(shown), token=quoted(token))
        )
    return clue


def _marks(problem: Problem, tokens: Tokens) -> Marks:
    form, signs = problem.genre.notation.file, {}
    for cell, token in tokens.items():
        if sign := form.marks.get(token) or form.marks.get(_PRIVATE_NOTES.sub("", token)):
            signs[cell] = sign
        elif _PRIVATE_NOTES.sub("", token) not in ("", "."):
            raise PuzzleError(
                Say("formats.not-a-mark", place=place_name(cell), token=quoted(token))
            )
    free = problem.grid.cells_of(problem.marking.playable)
    marks = marks_from_signs(problem, {cell: signs[cell] for cell in free if cell in signs})
    for cell, token in tokens.items():
        bit = problem.grid.bit(*cell)
        if token[-1] in form.clue_notes and bit & problem.puzzle.clue_cells:
            tool = problem.marking.tools[form.clue_notes.index(token[-1])]
            marks = problem.marking.put(marks, bit, tool)
    rest = problem.marking.playable & ~marks.off
    is_won = form.shades_the_rest and marks.off and problem.model.accepts(rest)
    return Marks(rest, marks.off) if is_won else marks


def _under_lines(problem: Problem, grids: _Grids) -> Marks:
    grid = problem.grid
    grids.take(_cells(grid))
    east, south = grids.sides(grid)
    return Marks((east | (east << 1) | south | (south << grid.stride)) & problem.marking.playable)


def write_pzprv3(problem: Problem, marks: Marks = _NO_MARKS) -> str:
    genre, puzzle, grid = _with_files(problem.genre), problem.puzzle, problem.grid
    notation, form = genre.notation, genre.notation.file
    # Older releases of pzprjs open the later version as another puzzle, without a word.
    version = "pzprv3.1" if any(puzzle.loose_walls) else "pzprv3"
    lines = [version, genre.id, str(grid.rows), str(grid.cols)]
    lines += _written_rooms(problem) if notation.rooms else ()
    if _STAR[0] in notation.symbols.values():
        notation.to_link(puzzle)  # It insists on one star.
        row, col = grid.cell(puzzle.cells_with(_STAR[0]))
        lines.append(f"{2 * col + 1} {2 * row + 1}")
    clues = {cell: _token(notation, clue) for cell, clue in puzzle.clues if clue != _STAR}
    marked = _written_marks(problem, marks)
    lines += _rows(
        notation.place.lines(grid.rows, grid.cols), marked | clues if form.one_grid else clues
    )
    if form.has_lines:
        lines += (row for places in (_cells(grid), *_sides(grid)) for row in _rows(places, {}, "0"))
    elif not form.one_grid:
        lines += _rows(_cells(grid), marked)
    return "\n".join([*lines, ""])


def _written_rooms(problem: Problem) -> Iterator[str]:
    puzzle, grid = problem.puzzle, problem.grid
    if any(puzzle.loose_walls):
        if not problem.genre.notation.file.has_walls:
            raise PuzzleError(Say("formats.pzprv3-loose-walls", genre=problem.genre.title))
        for places, walls in zip(_sides(grid), puzzle.walls, strict=True):
            yield from _rows(places, dict.fromkeys(grid.cells_of(walls), "1"), "0")
        return
    yield str(len(puzzle.rooms))
    numbers = {at: str(n) for n, room in enumerate(puzzle.rooms) for at in grid.cells_of(room)}
    yield from _rows(_cells(grid), numbers)


def _token(notation: Notation, clue: Clue) -> str:
    form, ours = notation.file, notation.write_clue(clue)
    if theirs := _reversed(form.clues).get(ours):
        return theirs
    ours = "-" if clue == (None,) else ours.replace("?", "-")
    if notation.arrows:
        return f"{_reversed(ARROW_DIGITS)[ours[-1]]},{ours[:-1]}"
    return form.number_prefix + ours


def _written_marks(problem: Problem, marks: Marks) -> Tokens:
    form = problem.genre.notation.file
    if form.shades_the_rest and marks.on and problem.model.accepts(marks.on):
        marks = Marks(marks.on, problem.marking.playable & ~marks.on)
    tokens = _reversed(form.marks)
    return {at: tokens[s] for at, s in signs_of_marks(problem, marks).items() if s in tokens}


def _rows(places: list[list[Cell]], tokens: Tokens, empty: str = ".") -> Iterator[str]:
    return ("".join(tokens.get(cell, empty) + " " for cell in line) for line in places)


def _cells(grid: Grid) -> list[list[Cell]]:
    return Place.CELL.lines(grid.rows, grid.cols)


def _sides(grid: Grid) -> list[list[list[Cell]]]:
    """The cells that have a neighbour to the east, and those that have one to the south."""
    return [Place.CELL.lines(grid.rows, grid.cols - 1), Place.CELL.lines(grid.rows - 1, grid.cols)]


def _reversed(table: Mapping[str, str]) -> dict[str, str]:
    return {ours: theirs for theirs, ours in table.items()}


def _with_files(genre: Genre) -> Genre:
    if not genre.notation.host:
        raise PuzzleError(Say("formats.no-pzprv3", genre=genre.title))
    return genre
