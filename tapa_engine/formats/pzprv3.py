"""puzz.link's file format, which holds a solver's marks as well as the clues."""

import re

from tapa_engine.board.grid import Cell, grid_of
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.formats.links import EXTRA_RULES, percent_decoded
from tapa_engine.genre import Genre, Problem
from tapa_engine.registry import Registry
from tapa_engine.wording import counted

_NO_MARKS = Marks()


def find_pzprv3(text: str, genres: Registry) -> tuple[Problem, Marks] | None:
    """The file in the text, or None if it has no pzprv3 header."""
    if re.search(r"(?i)pzprv3[.0-9]{0,4}(%2f|/\S*%20)", text[:4000]):
        text = percent_decoded(text)
    header = re.search(r"\bpzprv3(\.[0-9]{1,3})?[ \t]*([\n/]|$)", text, re.IGNORECASE)
    if not header:
        return None
    if re.search(r"\bv:[^/\s]*/$", text[: header.start()][-200:]):
        raise PuzzleError(EXTRA_RULES)
    pieces = text[header.end() :].split(header[2] or "\n")
    lines = [line for piece in pieces if (line := piece.strip())]
    if len(lines) < 3:
        raise PuzzleError("The pzprv3 file is incomplete: it needs a genre, a height and a width.")
    genre = _with_files(genres.find(lines[0]))
    if not all(re.fullmatch(r"[0-9]{1,9}", line) for line in lines[1:3]):
        raise PuzzleError(
            "A pzprv3 file gives the height and then the width after the genre, "
            f"not {quoted(lines[1])} and {quoted(lines[2])}."
        )
    grid = grid_of(int(lines[1]), int(lines[2]))
    if len(lines) - 3 < grid.rows:
        raise PuzzleError(
            f"The pzprv3 file is incomplete: it has {len(lines) - 3} rows, not {grid.rows}."
        )
    clues: dict[Cell, Clue] = {}
    marked: dict[str, list[Cell]] = {"#": [], "+": [], ".": []}
    for row, line in enumerate(lines[3 : 3 + grid.rows]):
        tokens = line.split()
        if len(tokens) != grid.cols:
            raise PuzzleError(f"Row {row + 1} has {counted(len(tokens), 'cell')}, not {grid.cols}.")
        for col, token in enumerate(tokens):
            if token in marked:
                marked[token].append((row, col))
            elif (clue := genre.notation.read_clue(token.replace("-", "?"))) is not None:
                clues[row, col] = clue
            else:
                raise PuzzleError(
                    f"At row {row + 1}, column {col + 1}, {quoted(token)} is not a clue or a mark."
                )
    puzzle = genre.notation.with_clues(Puzzle(genre.id, grid.rows, grid.cols), clues)
    return Problem(genre, puzzle), Marks(grid.mask(marked["#"]), grid.mask(marked["+"]))


def write_pzprv3(problem: Problem, marks: Marks = _NO_MARKS) -> str:
    genre, puzzle, grid = _with_files(problem.genre), problem.puzzle, problem.grid
    tokens = dict.fromkeys(grid.cells_of(marks.on), "#") | dict.fromkeys(
        grid.cells_of(marks.off), "+"
    )
    for cell, clue in puzzle.clues:
        tokens[cell] = genre.notation.write_clue(clue).replace("?", "-")
    rows = (
        "".join(tokens.get((row, col), ".") + " " for col in range(grid.cols))
        for row in range(grid.rows)
    )
    return "\n".join(["pzprv3", genre.id, str(grid.rows), str(grid.cols), *rows, ""])


def _with_files(genre: Genre) -> Genre:
    if not genre.notation.has_pzprv3:
        raise PuzzleError(f"pzprv3 files are not supported for {genre.name}: use a link or text.")
    return genre
