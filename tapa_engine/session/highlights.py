"""What a step, a case or a nudge draws on the board."""

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.arguments import Argument, Way
from tapa_engine.genre import Problem
from tapa_engine.session.view import Highlight

MOST_NUMBERED = 12


class Highlighter:
    def __init__(self, problem: Problem, marks: Marks) -> None:
        """`marks` are those on the board."""
        self._problem, self._grid = problem, problem.grid
        self._marks = problem.model.with_implied(problem.model.given.joined(marks))

    def of_step(self, step: Argument, supposed: Marks) -> Highlight:
        grid, decided = self._grid, step.decided
        classes = {
            "to-shade": decided.on & grid.cells,
            "to-dot": decided.off & grid.cells,
            "to-settle": 0 if decided.known & grid.cells else grid.flattened(decided.known),
            "about": step.clues | step.near_misses,
            "subject": step.area,
            "routine": step.routine,
            "basis" if decided.known else "clash": step.basis,
        }
        focus = decided.known or step.basis or step.area or classes["about"]
        return self._drawn(classes, supposed, decided, focus)

    def of_try(self, step: Argument) -> Highlight:
        """A whole try. If its steps are few, each is tagged with the number of its slide."""
        grid, supposed, numbers = self._grid, Marks(), dict[Cell, int]()
        if len(step.chain) > MOST_NUMBERED or any(link.chain for link in step.chain):
            return self.of_step(step._replace(basis=0, clues=0, near_misses=0), supposed)
        for number, link in enumerate(step.chain, 2):
            supposed = supposed.joined(link.decided.within(grid.cells))
            numbers |= dict.fromkeys(grid.cells_of(link.decided.known & grid.cells), number)
        clash = step.chain[-1].basis & ~supposed.known & ~step.decided.known
        return self.of_step(step._replace(basis=clash), supposed)._replace(numbers=numbers)

    def of_argument(self, step: Argument) -> Highlight:
        """A whole answer about a cell. If its steps are few, each is tagged with its number."""
        grid, earlier, numbers = self._grid, Marks(), dict[Cell, int]()
        for number, each in enumerate(step.lead_up, 1):
            earlier = earlier.joined(each.decided.within(grid.cells))
            numbers |= dict.fromkeys(grid.cells_of(each.decided.known & grid.cells), number)
        whole = self.of_step(Argument(step.technique, "", step.decided), earlier)
        return whole._replace(numbers=numbers if len(step.lead_up) <= MOST_NUMBERED else {})

    def of_way(self, step: Argument, way: Way) -> Highlight:
        classes = {"about": step.clues, "clash": way.culprits, "routine": step.routine}
        return self._drawn(classes, way.marks, Marks(), way.culprits or way.marks.known)

    def of_place(self, step: Argument) -> Highlight:
        """Where to look, with nothing of the result."""
        clues = 0 if step.chain else step.clues
        near = self._grid.around(self._grid.flattened(step.decided.known))
        area = 0 if clues else step.area | near
        return self._drawn({"about": clues, "subject": area}, Marks(), Marks(), clues or near)

    def _drawn(
        self, classes: dict[str, Bitboard], supposed: Marks, decided: Marks, focus: Bitboard
    ) -> Highlight:
        """Supposed marks are drawn faintly, with all that goes without saying."""
        grid, model = self._grid, self._problem.model
        if any(supposed):
            implied = model.with_implied(self._marks.joined(supposed)).toggled(self._marks)
            supposed = Marks(supposed.on | implied.on, (supposed.off | implied.off) & grid.cells)
        faint = supposed.within(grid.cells & ~decided.known)
        drawn = Marks(supposed.on | decided.on, decided.off)
        has_figures = self._problem.marking.look == "note" or drawn.known & ~grid.cells
        return Highlight(
            classes | {"if-shade": faint.on, "if-dot": faint.off},
            preview=self._problem.marking.figures(drawn, solved=False) if has_figures else "",
            focus=grid.flattened(focus),
        )
