"""The board in the DOM. It remembers what it shows as masks, and touches only cells that change."""

from pyodide.ffi import to_js

from tapa_engine.board.grid import Cell, bits, grid_of
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.links import write_link
from tapa_engine.glyphs import at_cell, glyph
from tapa_engine.logic.steps import Step
from tapa_engine.marking.shading import Shading
from tapa_web.cell_markup import CellMarkup
from tapa_web.dom import Element, by_id
from tapa_web.overlay import Overlay

_HIGHLIGHTS = ("to-shade", "to-dot", "about", "basis", "wrong", "if-shade", "if-dot", "open")
_UNPAINTED = (0, 0, 0, 0, 0)


class BoardView:
    marking: Shading
    _markup: CellMarkup

    def __init__(self) -> None:
        self.element = by_id("board")
        self.overlay = Overlay()
        self.grid = grid_of(1, 1)
        self.cursor: Cell = (0, 0)
        self._cells: Element = None
        self._painted = _UNPAINTED
        self._classes: dict[str, int] = {}
        self._solved: bool | None = None
        self._tally = ""

    def show(self, marking: Shading) -> None:
        grid = self.grid = marking.grid
        markup = self._markup = CellMarkup(marking)
        self._painted, self._classes, self._solved = _UNPAINTED, {}, None
        had_focus = self.element.matches(":focus-within")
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
        self.element.setAttribute("aria-label", f"Board, {grid.rows} rows by {grid.cols} columns")
        self.element.dataset.look, self.element.dataset.clues = marking.look, markup.kind
        self.cursor = (0, 0)
        self._take_up(marking, focus=had_focus)

    def change_givens(self, marking: Shading) -> None:
        """Redraw only the cells that differ, for a puzzle of the size that is showing."""
        had_focus = self.element.matches(":focus-within")
        self.paint(Marks())
        for name in list(self._classes):
            self.set_class(name, 0)
        before, self._markup = self._markup, CellMarkup(marking)
        for cell in self.grid.all_cells():
            if (markup := self._markup.of(cell)) != before.of(cell):
                self.cell(cell).outerHTML = markup
        self._take_up(marking, focus=had_focus)

    def cell(self, cell: Cell) -> Element:
        return self._cells.item(cell[0] * self.grid.cols + cell[1])

    def paint(self, marks: Marks, met: int = 0, broken: int = 0, on_trial: int = 0) -> None:
        grid, markup = self.grid, self._markup
        state = (marks.on, marks.off, met, broken, on_trial)
        on, off, *statuses, trial = (
            now ^ was for now, was in zip(state, self._painted, strict=True)
        )
        restated, self._painted = statuses[0] | statuses[1], state

        def status(bit: int) -> str:
            return "broken" if broken & bit else "met" if met & bit else "plain"

        if markup.clues_outside:
            for bit in bits(restated):
                self.overlay.clue(grid.cell(bit)).setAttribute("data-status", status(bit))
            restated = 0
        for bit in bits(grid.flattened(on | off | trial) | restated):
            cell = grid.cell(bit)
            element, spoken = self.cell(cell), self.marking.spoken(marks, bit)
            if markup.takes_marks(bit):
                mark = "shade" if marks.on & bit else "dot" if marks.off & bit else "blank"
                element.setAttribute("data-mark", mark)
            clue_status = status(bit) if bit & markup.clued else "plain"
            if bit & markup.clued:
                element.setAttribute("data-status", clue_status)
            states = clue_status.replace("plain", ""), spoken, "on trial" * bool(on_trial & bit)
            element.setAttribute("aria-label", markup.label(cell, *states))
        self.draw_figures()

    def draw_figures(self) -> None:
        marking, (on, off, _, _, on_trial) = self.marking, self._painted
        whole = Marks(on | marking.given.on, off)
        # Figures can hide their cells, so a trial is shown on top of them.
        tried = self.grid.cells_of(on_trial & on) if marking.look == "note" else ()
        frames = "".join(at_cell(cell, glyph("box"), "on-trial") for cell in tried)
        self.overlay.draw("figures", marking.figures(whole, bool(self._solved)) + frames)
        self.set_class("noted", marking.noted(whole))

    def set_tally(self, text: str) -> None:
        if text != self._tally:
            self._tally = text
            by_id("tally").textContent, by_id("tally").hidden = text, not text

    def set_solved(self, solved: bool) -> None:
        if solved is not self._solved:
            self._solved = solved
            self.element.dataset.solved = str(solved).lower()
            self.draw_figures()

    def set_class(self, name: str, cells: int) -> None:
        """Give exactly these cells the class. `about` goes to clues, wherever they stand."""
        outside = name == "about" and self._markup.clues_outside
        find = self.overlay.clue if outside else self.cell
        cells &= self.marking.puzzle.clue_cells if outside else self.grid.cells
        for bit in bits(cells ^ self._classes.get(name, 0)):
            find(self.grid.cell(bit)).classList.toggle(name, bool(cells & bit))
        self._classes[name] = cells

    def highlight(self, **cells: tuple[Cell, ...]) -> None:
        """Replace all highlights. `to_shade=` gives cells the class `to-shade`."""
        for name in _HIGHLIGHTS:
            self.set_class(name, self.grid.mask(cells.get(name.replace("-", "_"), ())))
        self.overlay.draw("preview", "")

    def highlight_step(self, step: Step) -> None:
        self.highlight(
            to_shade=step.shaded,
            to_dot=step.cleared,
            about=step.clues,
            basis=step.basis,
            if_shade=tuple(cell for link in step.chain for cell in link.shaded),
            if_dot=tuple(cell for link in step.chain for cell in link.cleared),
        )
        for number, link in enumerate(step.chain, 1):
            for cell in link.shaded + link.cleared:
                self.cell(cell).dataset.step = number
        decided = step.decided.on | step.decided.off
        if decided > self.grid.cells:
            self.overlay.draw("preview", self.marking.figures(step.decided, solved=False))
        self.reveal(self.grid.cell(decided & -decided))

    def move_cursor(self, cell: Cell, *, focus: bool = True) -> None:
        self.cell(self.cursor).tabIndex = -1
        self.cursor = cell = self.grid.nearest(cell)
        element = self.cell(cell)
        element.tabIndex = 0
        if focus:
            element.focus(to_js({"preventScroll": True}))

    def reveal(self, cell: Cell) -> None:
        """Pan a zoomed board until a cell is in view. The page itself stays still."""
        viewport = by_id("viewport")
        frame, box = viewport.getBoundingClientRect(), self.cell(cell).getBoundingClientRect()
        gap = box.width
        viewport.scrollBy(
            min(0, box.left - gap - frame.left) or max(0, box.right + gap - frame.right),
            min(0, box.top - gap - frame.top) or max(0, box.bottom + gap - frame.bottom),
        )

    def _take_up(self, marking: Shading, *, focus: bool) -> None:
        self.marking = marking
        self._cells = self.element.querySelectorAll("[role=gridcell]")
        self.overlay.show(marking.puzzle)
        self._set_link(marking.puzzle)
        self.move_cursor(self.cursor, focus=focus)

    def _set_link(self, puzzle: Puzzle) -> None:
        try:
            self.element.dataset.link = write_link(puzzle)
        except PuzzleError:  # A draft can hold a clue that no link can.
            self.element.dataset.link = ""
