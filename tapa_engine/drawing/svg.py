"""One board as SVG. The colours are for paper; the classes let a page's theme override them."""

from html import escape

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Marks, Puzzle, clue_text
from tapa_engine.genre import find_genre
from tapa_engine.logic.steps import Step

CELL = 40
MARGIN = 2
PIVOT_HEIGHT = 16
INK, PAPER, LINE, ACCENT = "#1f2730", "#ffffff", "#9aa0a6", "#b26a00"

_CLUE_LAYOUTS = {
    1: (26, ((20, 20),)),
    2: (19, ((12, 13), (28, 27))),
    3: (16, ((20, 11), (10, 28), (30, 28))),
    4: (15, ((20, 9), (9, 20), (31, 20), (20, 31))),
}
"""For each number of entries: the font size, and each entry's centre within the cell."""

_NO_MARKS = Marks()


def board_svg(
    puzzle: Puzzle, marks: Marks = _NO_MARKS, title: str = "", step: Step | None = None
) -> str:
    """With a `step`, the cells that it decides are marked and outlined."""
    grid = puzzle.grid
    width, height = grid.cols * CELL, grid.rows * CELL
    label = escape(title or f"{find_genre(puzzle.genre).name}, {grid.rows} by {grid.cols}")
    full_height = height + 2 * MARGIN + (PIVOT_HEIGHT if puzzle.pivot else 0)
    if step:
        marks = marks.joined(Marks(grid.mask(step.shaded), grid.mask(step.cleared)))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{label}" '
        f'viewBox="{-MARGIN} {-MARGIN} {width + 2 * MARGIN} {full_height}" '
        f'width="{width + 2 * MARGIN}" height="{full_height}"><title>{label}</title>',
        f'<rect class="paper" width="{width}" height="{height}" fill="{PAPER}"/>',
        f'<path class="lines" d="{_lines(grid)}" stroke="{LINE}"/>',
        f'<path class="wall" d="{_squares(grid.cells_of(marks.on))}" fill="{INK}" stroke="{INK}"/>',
        f'<rect class="frame" width="{width}" height="{height}" fill="none" stroke="{INK}" '
        'stroke-width="2.5"/>',
        f'<g class="ink" fill="{INK}" font-family="system-ui, Helvetica, Arial, sans-serif" '
        'font-weight="600" text-anchor="middle">',
        *(_dot(cell) for cell in grid.cells_of(marks.off & ~puzzle.clue_cells)),
        *(_clue(cell, clue) for cell, clue in puzzle.clues),
        _pivot(puzzle.pivot * CELL // 2, height) if puzzle.pivot else "",
        "</g>",
    ]
    if step:
        outlines = _squares(step.shaded + step.cleared, inset=4)
        parts.append(
            f'<path class="decided" d="{outlines}" fill="none" stroke="{ACCENT}" stroke-width="4"/>'
        )
    return "".join(parts) + "</svg>"


def _lines(grid: Grid) -> str:
    across = (f"M0 {row * CELL}h{grid.cols * CELL}" for row in range(1, grid.rows))
    down = (f"M{col * CELL} 0v{grid.rows * CELL}" for col in range(1, grid.cols))
    return "".join([*across, *down])


def _squares(cells: tuple[Cell, ...], inset: int = 0) -> str:
    side = CELL - 2 * inset
    return "".join(
        f"M{col * CELL + inset} {row * CELL + inset}h{side}v{side}h-{side}z" for row, col in cells
    )


def _pivot(x: int, y: int) -> str:
    return f'<path class="pivot" d="M{x} {y + 1}l11 {PIVOT_HEIGHT}h-22z"/>'


def _dot(cell: Cell) -> str:
    return f'<circle cx="{cell[1] * CELL + CELL // 2}" cy="{cell[0] * CELL + CELL // 2}" r="3.5"/>'


def _clue(cell: Cell, clue: Clue) -> str:
    size, centres = _CLUE_LAYOUTS[len(clue)]
    return "".join(
        f'<text x="{cell[1] * CELL + x}" y="{cell[0] * CELL + y + size * 36 // 100}" '
        f'font-size="{size}">{clue_text((entry,))}</text>'
        for entry, (x, y) in zip(clue, centres, strict=True)
    )
