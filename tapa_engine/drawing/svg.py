"""One board as SVG. The colours are for paper; the classes let a page's theme override them."""

from collections.abc import Mapping
from html import escape

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Marks, Place
from tapa_engine.board.rooms import walls_inside
from tapa_engine.drawing.furniture import OVERHANG, TOTALS_OVERHANG, borders, drawn_at, drawn_totals
from tapa_engine.genre import Problem
from tapa_engine.marking.shading import Shading
from tapa_engine.notation.glyphs import CELL, at_cell, clue_glyph, glyph, on_wall
from tapa_engine.notation.notation import ORNAMENT_HEIGHT
from tapa_engine.rules.feedback import Total
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text

MARGIN = 2
INK, PAPER, LINE, ACCENT, NOTE = "#1f2730", "#ffffff", "#9aa0a6", "#b26a00", "#e2e4e7"

_NO_MARKS = Marks()


def board_svg(
    problem: Problem,
    marks: Marks = _NO_MARKS,
    title: Text = "",
    decided: Marks = _NO_MARKS,
    window: tuple[Cell, Cell] | None = None,
    met: Bitboard = 0,
    broken: Bitboard = 0,
    totals: Mapping[Cell, Total] | None = None,
    language: str | None = None,
    *,
    is_labelled: bool = True,
) -> str:
    """Draw a board. What a step has `decided` is outlined, and a `window` shows only a part."""
    puzzle, model, grid = problem.puzzle, problem.model, problem.grid
    notation, marking = problem.genre.notation, problem.marking
    ornament = notation.ornament(puzzle)
    width, height = grid.cols * CELL, grid.rows * CELL
    untitled = Say("drawing.board", genre=problem.genre.title, rows=grid.rows, cols=grid.cols)
    label = escape(written(title or puzzle.byline or untitled, language)) if is_labelled else ""
    before, after = (round(CELL * side) + MARGIN for side in OVERHANG.get(notation.place, (0, 0)))
    after += round(CELL * TOTALS_OVERHANG) if totals else 0
    full_width = before + width + after
    full_height = before + height + after + (ORNAMENT_HEIGHT if ornament else 0)
    left = top = -before
    if window:
        (row, col), (last_row, last_col) = window
        left, top = col * CELL - MARGIN, row * CELL - MARGIN
        full_width = (last_col - col + 1) * CELL + 2 * MARGIN
        full_height = (last_row - row + 1) * CELL + 2 * MARGIN
    marks = marks.joined(decided)
    whole = Marks(marks.on | model.given.on, marks.off)
    dark = whole.on & grid.cells if marking.look == "wall" else 0
    clues = puzzle.clue_cells if notation.place not in OVERHANG else 0
    walls = puzzle.walls
    seams = walls.without(walls.without(walls_inside(grid, dark)))  # Black would not show there.
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{label}" '
        f'viewBox="{left} {top} {full_width} {full_height}" '
        f'width="{full_width}" height="{full_height}"><title>{label}</title>',
        f'<rect class="paper" width="{width}" height="{height}" fill="{PAPER}"/>',
        _path("noted", _squares(grid, marking.noted(whole)), f'fill="{NOTE}"'),
        _path("lines", _lines(grid), f'stroke="{LINE}"'),
        _path("wall", _squares(grid, dark), f'fill="{INK}" stroke="{INK}"'),
        _path("borders", borders(grid, walls), _BORDER),
        _path("seams", borders(grid, seams), f'stroke="{PAPER}" stroke-width="1.5"'),
        f'<rect class="frame" width="{width}" height="{height}" fill="none" stroke="{INK}" '
        'stroke-width="2.5"/>',
        f'<g class="ink" color="{INK}" fill="currentColor" font-weight="600" text-anchor="middle" '
        'font-family="system-ui, Helvetica, Arial, sans-serif">',
        *(_dot(cell) for cell in grid.cells_of(marks.off & marking.playable & ~clues)),
        *(at_cell(cell, glyph("disc")) for cell in _circled(marking, marks)),
    ]
    rings_dotted_clues = notation.place is Place.CELL and not notation.arrows
    for cell, clue in puzzle.clues:
        bit, drawing = grid.bit(*cell), clue_glyph(clue, notation.place, notation.frame)
        if bit & dark & clues:
            drawing = on_wall(drawing)
        elif rings_dotted_clues and bit & marks.off & marking.playable:
            drawing += glyph("ring")
        state = "broken" if bit & broken else "met" if bit & met else ""
        parts.append(at_cell(drawn_at(cell, notation.place), drawing, state))
    parts.append(
        marking.figures(whole, bool(marks.on) and model.accepts(whole.on & model.variables))
    )
    if totals:
        parts.append(f'<g class="totals">{drawn_totals(totals)}</g>')
    parts.append(ornament.drawing + "</g>" if ornament else "</g>")
    if any(decided):
        outlines = _squares(grid, grid.flattened(decided.known), inset=4)
        parts.append(_path("decided", outlines, f'fill="none" stroke="{ACCENT}" stroke-width="4"'))
    return "".join(parts) + "</svg>"


_BORDER = 'stroke="#000000" stroke-width="4" stroke-linecap="square"'


def _path(kind: str, path: str, paint: str) -> str:
    return f'<path class="{kind}" d="{path}" {paint}/>' if path else ""


def _circled(marking: Shading, marks: Marks) -> tuple[Cell, ...]:
    return marking.grid.cells_of(marks.on & marking.playable) if marking.look == "circle" else ()


def _lines(grid: Grid) -> str:
    across = (f"M0 {row * CELL}h{grid.cols * CELL}" for row in range(1, grid.rows))
    down = (f"M{col * CELL} 0v{grid.rows * CELL}" for col in range(1, grid.cols))
    return "".join([*across, *down])


def _squares(grid: Grid, cells: Bitboard, inset: int = 0) -> str:
    side = CELL - 2 * inset
    return "".join(
        f"M{col * CELL + inset} {row * CELL + inset}h{side}v{side}h-{side}z"
        for row, col in grid.cells_of(cells)
    )


def _dot(cell: Cell) -> str:
    return f'<circle cx="{cell[1] * CELL + CELL // 2}" cy="{cell[0] * CELL + CELL // 2}" r="3.5"/>'
