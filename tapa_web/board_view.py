"""The board in the DOM. It remembers what it shows as masks, and touches only cells that change."""

from pyodide.ffi import to_js

from tapa_engine.board.grid import Cell, bits, grid_of
from tapa_engine.board.puzzle import Clue, Marks, Puzzle, clue_text
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.links import write_link
from tapa_engine.logic.steps import Step
from tapa_engine.play.strokes import Mark, mark_at
from tapa_web.dom import Element, by_id

_SPOKEN = {Mark.BLANK: "blank", Mark.SHADE: "shaded", Mark.DOT: "dot"}
_HIGHLIGHTS = ("to-shade", "to-dot", "about", "basis", "wrong", "if-shade", "if-dot", "open")


class BoardView:
    def __init__(self) -> None:
        self.element = by_id("board")
        self.grid = grid_of(1, 1)
        self.cursor: Cell = (0, 0)
        self._cells: Element = None
        self._clues: dict[Cell, Clue] = {}
        self._painted = (0, 0, 0, 0, 0)
        self._classes: dict[str, int] = {}
        self._solved: bool | None = None
        self._tally = ""

    def show(self, puzzle: Puzzle) -> None:
        grid = self.grid = puzzle.grid
        self._clues = dict(puzzle.clues)
        self._painted, self._classes, self._solved = (0, 0, 0, 0, 0), {}, None
        had_focus = self.element.matches(":focus-within")
        stage = by_id("stage")
        stage.style.setProperty("--rows", str(grid.rows))
        stage.style.setProperty("--cols", str(grid.cols))
        for identifier, length in (("row-numbers", grid.rows), ("col-numbers", grid.cols)):
            by_id(identifier).innerHTML = "".join(f"<i>{n + 1}</i>" for n in range(length))
        self.element.innerHTML = "".join(
            f'<div role="row">{"".join(self._markup((row, col)) for col in range(grid.cols))}</div>'
            for row in range(grid.rows)
        )
        self._cells = self.element.querySelectorAll("[role=gridcell]")
        self.element.setAttribute("role", "grid")
        self.element.setAttribute("aria-label", f"Board, {grid.rows} rows by {grid.cols} columns")
        self._show_pivot(puzzle)
        self._set_link(puzzle)
        self.cursor = (0, 0)
        self.move_cursor(self.cursor, focus=had_focus)

    def change_clues(self, puzzle: Puzzle) -> None:
        """Redraw only the cells whose clues differ, for a puzzle of the size that is showing."""
        before, self._clues = self._clues, dict(puzzle.clues)
        had_focus = self.element.matches(":focus-within")
        self.paint(Marks())
        for name in list(self._classes):
            self.set_class(name, 0)
        for cell, _ in before.items() ^ self._clues.items():
            self.cell(cell).outerHTML = self._markup(cell)
            self._cells = self.element.querySelectorAll("[role=gridcell]")
        self._show_pivot(puzzle)
        self._set_link(puzzle)
        self.move_cursor(self.cursor, focus=had_focus)

    def cell(self, cell: Cell) -> Element:
        return self._cells.item(cell[0] * self.grid.cols + cell[1])

    def paint(self, marks: Marks, met: int = 0, broken: int = 0, on_trial: int = 0) -> None:
        state = (marks.on, marks.off, met, broken, on_trial)
        changed = 0
        for now, before in zip(state, self._painted, strict=True):
            changed |= now ^ before
        self._painted = state
        for bit in bits(changed):
            cell = self.grid.cell(bit)
            element, mark = self.cell(cell), mark_at(marks, bit)
            if cell in self._clues:
                status = "broken" if broken & bit else "met" if met & bit else "plain"
                element.setAttribute("data-status", status)
                spoken = "" if status == "plain" else status
            else:
                element.setAttribute("data-mark", mark.value)
                spoken = _SPOKEN[mark] + (", on trial" if on_trial & bit else "")
            element.setAttribute("aria-label", self._label(cell, spoken))

    def set_tally(self, text: str) -> None:
        if text != self._tally:
            self._tally = text
            by_id("tally").textContent, by_id("tally").hidden = text, not text

    def set_solved(self, solved: bool) -> None:
        if solved is not self._solved:
            self._solved = solved
            self.element.dataset.solved = str(solved).lower()

    def set_class(self, name: str, cells: int) -> None:
        """Give exactly these cells the class."""
        for bit in bits(cells ^ self._classes.get(name, 0)):
            self.cell(self.grid.cell(bit)).classList.toggle(name, bool(cells & bit))
        self._classes[name] = cells

    def highlight(self, **cells: tuple[Cell, ...]) -> None:
        """Replace all highlights. `to_shade=` gives cells the class `to-shade`."""
        for name in _HIGHLIGHTS:
            self.set_class(name, self.grid.mask(cells.get(name.replace("-", "_"), ())))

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
        self.reveal((step.shaded + step.cleared)[0])

    def move_cursor(self, cell: Cell, *, focus: bool = True) -> None:
        self.cell(self.cursor).tabIndex = -1
        self.cursor = cell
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

    def _show_pivot(self, puzzle: Puzzle) -> None:
        pivot, (column, in_middle) = by_id("pivot"), divmod(puzzle.pivot, 2)
        pivot.hidden = not puzzle.pivot
        pivot.style.setProperty("--pivot", str(puzzle.pivot))
        place = f"under column {column + 1}" if in_middle else f"after column {column}"
        pivot.setAttribute("aria-label", f"Pivot {place}")

    def _set_link(self, puzzle: Puzzle) -> None:
        try:
            self.element.dataset.link = write_link(puzzle)
        except PuzzleError:  # A draft can hold a clue that no link can.
            self.element.dataset.link = ""

    def _markup(self, cell: Cell) -> str:
        start = f'<div role="gridcell" tabindex="-1" data-row="{cell[0]}" data-col="{cell[1]}"'
        clue = self._clues.get(cell)
        if clue is None:
            return f'{start} data-mark="blank" aria-label="{self._label(cell, "blank")}"></div>'
        entries = " ".join(f"<b>{clue_text((entry,))}</b>" for entry in clue)
        return (
            f'{start} data-status="plain" data-entries="{len(clue)}" '
            f'aria-label="{self._label(cell, "")}">{entries}</div>'
        )

    def _label(self, cell: Cell, state: str) -> str:
        clue = f"clue {clue_text(self._clues[cell])}" if cell in self._clues else ""
        return ", ".join(filter(None, (f"Row {cell[0] + 1}, column {cell[1] + 1}", clue, state)))
