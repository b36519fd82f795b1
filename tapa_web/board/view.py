"""The board in the DOM. It remembers what it shows as masks, and touches only cells that change."""

from collections.abc import Mapping

from js import Element
from pyodide.ffi import to_js

from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid, bits, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError, place_name
from tapa_engine.explain.faults import totals
from tapa_engine.formats.links import write_link
from tapa_engine.genre import Problem
from tapa_engine.notation.glyphs import at_cell, glyph
from tapa_engine.play.notes import links, noted_cells, spoken_notes
from tapa_engine.rules.feedback import Total
from tapa_engine.session.view import Highlight, Picture
from tapa_engine.words.say import Say, Text, phrases
from tapa_web.board.cell_markup import CellMarkup
from tapa_web.board.overlay import Overlay
from tapa_web.board.zoom import Zoom
from tapa_web.platform.dom import by_id, flag, words

_STATUSES = {"met": Say("page.cell.met"), "broken": Say("page.cell.broken")}


class BoardView:
    grid: Grid
    _markup: CellMarkup

    def __init__(self, zoom: Zoom) -> None:
        self._zoom = zoom
        self.element = by_id("board")
        self._overlay = Overlay()
        self._picture: Picture | None = None
        self._highlight = Highlight()
        self._classes: dict[str, Bitboard] = {}
        self._cursor: Cell = (0, 0)
        self._totals: dict[Cell, Total] = {}

    def show(self, picture: Picture, highlight: Highlight, cursor: Cell, *, afresh: bool) -> None:
        before, problem = self._picture, picture.problem
        if before is None or afresh or before.problem is not problem:
            had_focus = self.element.matches(":focus-within")
            if before is None or afresh:
                self._build(problem)
            else:
                self._change_givens(before)
                self._replace_cells(problem)
            self._take_up(problem)
            self._move_cursor(cursor)
            if had_focus:
                self.focus()
            before = None
        elif cursor != self._cursor:
            self._move_cursor(cursor)
        if picture != before:
            self._paint(before or Picture(problem), picture)
            self._draw_whole(picture)
        if picture != before or highlight != self._highlight:
            noted = {"noted": problem.marking.noted(_with_givens(picture))}
            self._set_classes({**picture.classes, **noted, **highlight.classes})
            self._point_out(highlight)
        self._picture, self._highlight = picture, highlight

    def focus(self) -> None:
        self._cell(self._cursor).focus(to_js({"preventScroll": True}))

    def reveal(self, *sets: Bitboard) -> None:
        """Pan a zoomed board to each set of cells in turn, so that the last is surely in view."""
        viewport = by_id("viewport")
        for cells in filter(None, sets) if viewport.matches(".zoomed") else ():
            frame = viewport.getBoundingClientRect()
            first, last = (
                self._cell(at).getBoundingClientRect() for at in _corners(self.grid, cells)
            )
            gap = first.width / 2
            viewport.scrollBy(
                min(0, first.left - gap - frame.left) or max(0, last.right + gap - frame.right),
                min(0, first.top - gap - frame.top) or max(0, last.bottom + gap - frame.bottom),
            )

    def _extent(self, highlight: Highlight) -> tuple[int, int]:
        """The rows and columns that a highlight spans."""
        if not (cells := _pointed_at(self.grid, highlight)):
            return 0, 0
        (top, left), (bottom, right) = _corners(self.grid, cells)
        return bottom - top + 1, right - left + 1

    def _cell(self, cell: Cell) -> Element:
        return self._cells.item(cell[0] * self.grid.cols + cell[1])

    def _build(self, problem: Problem) -> None:
        grid = self.grid = problem.grid
        markup = self._markup = CellMarkup(problem)
        self._classes, self._cursor = {}, (0, 0)
        stage = by_id("stage")
        stage.style.setProperty("--rows", str(grid.rows))
        stage.style.setProperty("--cols", str(grid.cols))
        for identifier, length in (("row-numbers", grid.rows), ("col-numbers", grid.cols)):
            by_id(identifier).innerHTML = "".join(f"<i>{n + 1}</i>" for n in range(length))
        self.element.innerHTML = "".join(
            f'<div role="row">{"".join(markup.of((row, col)) for col in range(grid.cols))}</div>'
            for row in range(grid.rows)
        )
        self.element.setAttribute("role", "grid")
        self.element.setAttribute(
            "aria-label", words(Say("page.board", rows=grid.rows, cols=grid.cols))
        )
        self.element.setAttribute("data-look", problem.marking.look)
        self.element.setAttribute("data-clues", markup.kind)

    def _change_givens(self, before: Picture) -> None:
        """Wipe the board, so that the cells that stay are as their markup has them."""
        self._paint(before, Picture(before.problem))
        self._set_classes({})

    def _replace_cells(self, problem: Problem) -> None:
        """Only those that differ, for a puzzle of the size that is showing."""
        before, self._markup = self._markup, CellMarkup(problem)
        for cell in self.grid.all_cells():
            if (markup := self._markup.of(cell)) != before.of(cell):
                self._cell(cell).outerHTML = markup

    def _take_up(self, problem: Problem) -> None:
        self._cells = self.element.querySelectorAll("[role=gridcell]")
        self._clue_cells = problem.puzzle.clue_cells
        self._overlay.show(problem)
        try:
            self.element.setAttribute("data-link", write_link(problem))
        except PuzzleError:  # A draft can hold a clue that no link can.
            self.element.setAttribute("data-link", "")

    def _move_cursor(self, cell: Cell) -> None:
        self._cell(self._cursor).tabIndex = -1
        self._cursor = cell
        self._cell(cell).tabIndex = 0

    def _paint(self, before: Picture, picture: Picture) -> None:
        grid, markup, marking = self.grid, self._markup, picture.problem.marking
        marks, change = picture.marks, picture.marks.toggled(before.marks)
        restated = (picture.met ^ before.met) | (picture.broken ^ before.broken)

        def status(bit: Bit) -> str:
            return "broken" if picture.broken & bit else "met" if picture.met & bit else "plain"

        if markup.clues_outside:
            for bit in bits(restated):
                self._overlay.clue(grid.cell(bit)).setAttribute("data-status", status(bit))
            restated = 0
        changed = grid.flattened(change.known) | (picture.on_trial ^ before.on_trial)
        changed |= grid.mask(noted_cells(picture.notes ^ before.notes, grid))
        for bit in bits(changed | restated):
            cell = grid.cell(bit)
            element, spoken = self._cell(cell), marking.spoken(marks, bit)
            if markup.takes_marks(bit):
                mark = "shade" if marks.on & bit else "dot" if marks.off & bit else "blank"
                element.setAttribute("data-mark", mark)
            clue_status = status(bit) if bit & markup.clued else "plain"
            if bit & markup.clued:
                element.setAttribute("data-status", clue_status)
            tried = Say("page.cell.on-trial") if picture.on_trial & bit else ""
            states = _STATUSES.get(clue_status, ""), spoken, tried
            notes = spoken_notes(picture.notes, grid, cell)
            element.setAttribute("aria-label", markup.label(cell, *states, *notes))

    def _draw_whole(self, picture: Picture) -> None:
        marking = picture.problem.marking
        # Figures can hide their cells, so a trial is shown on top of them.
        tried = picture.on_trial & picture.marks.on if marking.look == "note" else 0
        frames = "".join(at_cell(at, glyph("box"), "on-trial") for at in self.grid.cells_of(tried))
        self._overlay.draw(
            "figures", marking.figures(_with_givens(picture), picture.solved) + frames
        )
        self._overlay.show_links(links(picture.notes, self.grid))
        self._show_totals(totals(picture.problem.model, picture.marks.on))
        self._overlay.draw("aids", picture.drawing)
        self._overlay.point_at(picture.spot)
        self.element.setAttribute("data-solved", flag(picture.solved))
        if not self._picture or picture.tally != self._picture.tally:
            by_id("tally").textContent = words(picture.tally)
            by_id("tally").hidden = not picture.tally

    def _show_totals(self, counts: dict[Cell, Total]) -> None:
        if counts != self._totals:
            self._totals = counts
            self._overlay.show_totals(counts)
            spoken = (self._spoken_total(*each) for each in counts.items())
            by_id("spoken-totals").textContent = words(phrases(*spoken))

    def _spoken_total(self, place: Cell, total: Total) -> Text:
        row, col = place
        line = place_name((row, -1) if col == self.grid.cols else (-1, col))
        if total.target is None:
            return Say("page.line-has", line=line, count=total.shaded)
        return Say("page.line-has-of", line=line, count=total.shaded, target=total.target)

    def _set_classes(self, classes: Mapping[str, Bitboard]) -> None:
        """Give each class to exactly its cells. `about` goes to clues, wherever they stand."""
        for name in {*classes, *self._classes}:
            outside = name == "about" and self._markup.clues_outside
            find = self._overlay.clue if outside else self._cell
            cells = classes.get(name, 0) & (self._clue_cells if outside else self.grid.cells)
            for bit in bits(cells ^ self._classes.get(name, 0)):
                find(self.grid.cell(bit)).classList.toggle(name, bool(cells & bit))
            self._classes[name] = cells

    def _point_out(self, highlight: Highlight) -> None:
        for element in self.element.querySelectorAll("[data-step]"):
            element.removeAttribute("data-step")
        for cell, number in highlight.numbers.items():
            self._cell(cell).setAttribute("data-step", str(number))
        self._overlay.draw("preview", highlight.preview)
        if highlight.focus and highlight != self._highlight:
            self._zoom.make_room_for(*self._extent(highlight))
            self.reveal(_pointed_at(self.grid, highlight), highlight.focus & self.grid.cells)


def _pointed_at(grid: Grid, highlight: Highlight) -> Bitboard:
    return union(highlight.classes.values()) & grid.cells


def _corners(grid: Grid, cells: Bitboard) -> tuple[Cell, Cell]:
    """The top left and the bottom right of the box round some cells."""
    rows, cols = zip(*grid.cells_of(cells), strict=True)
    return (min(rows), min(cols)), (max(rows), max(cols))


def _with_givens(picture: Picture) -> Marks:
    return picture.marks.joined(Marks(picture.problem.model.given.on))
