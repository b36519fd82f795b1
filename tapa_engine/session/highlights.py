"""What a step, a case or a nudge draws on the board."""

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.steps import Case, Step
from tapa_engine.genre import Problem
from tapa_engine.session.view import Highlight

MOST_NUMBERED = 12


class Highlighter:
    def __init__(self, problem: Problem, marks: Marks) -> None:
        """`marks` are those on the board."""
        self._problem, self._grid = problem, problem.grid
        self._marks = problem.model.with_implied(problem.model.given.joined(marks))

    def of_step(self, step: Step, supposed: Marks) -> Highlight:
        grid, (on, off) = self._grid, step.decided
        cause = "basis" if on | off else "clash"
        classes = {
            "to-shade": on & grid.cells,
            "to-dot": off & grid.cells,
            "to-settle": 0 if (on | off) & grid.cells else grid.flattened(on | off),
            "about": grid.mask(step.clues) | step.near_misses,
            "subject": step.subject,
            cause: grid.mask(step.basis),
        }
        focus = on | off or classes[cause] or step.subject or classes["about"]
        return self._drawn(classes, supposed, step.decided, focus)

    def of_try(self, step: Step) -> Highlight:
        """All its steps at once, each tagged with the number of its slide, if they are few."""
        is_short = len(step.chain) <= MOST_NUMBERED and not any(link.chain for link in step.chain)
        links, supposed = step.chain if is_short else (), Marks()
        for link in links:
            supposed = supposed.joined(link.decided.within(self._grid.cells))
        whole = self.of_step(step, supposed)
        clash = self._grid.mask(step.chain[-1].basis) & ~sum(supposed) & ~sum(step.decided)
        return whole._replace(
            classes={
                **whole.classes,
                "basis": clash * is_short,
                "about": whole.classes["about"] * is_short,
            },
            numbers={at: n for n, link in enumerate(links, 2) for at in link.shaded + link.cleared},
        )

    def of_case(self, step: Step, case: Case) -> Highlight:
        grid = self._grid
        classes = {"about": grid.mask(step.clues), "clash": grid.mask(case.culprits)}
        return self._drawn(classes, case.marks, Marks(), classes["clash"] or sum(case.marks))

    def of_place(self, step: Step) -> Highlight:
        """Where to look, with nothing of the result."""
        grid = self._grid
        clues = 0 if step.chain else grid.mask(step.clues)
        near = grid.around(grid.flattened(step.decided.on | step.decided.off))
        area = 0 if clues else step.subject | near
        return self._drawn({"about": clues, "subject": area}, Marks(), Marks(), clues or near)

    def _drawn(
        self, classes: dict[str, Bitboard], supposed: Marks, decided: Marks, focus: Bitboard
    ) -> Highlight:
        """Supposed marks are drawn faintly, with all that goes without saying."""
        grid, model = self._grid, self._problem.model
        if any(supposed):
            implied = model.with_implied(self._marks.joined(supposed)).toggled(self._marks)
            supposed = Marks(supposed.on | implied.on, (supposed.off | implied.off) & grid.cells)
        faint = supposed.within(grid.cells & ~(decided.on | decided.off))
        drawn = Marks(supposed.on | decided.on, decided.off)
        has_figures = self._problem.marking.look == "note" or sum(drawn) & ~grid.cells
        return Highlight(
            classes | {"if-shade": faint.on, "if-dot": faint.off},
            preview=self._problem.marking.figures(drawn, solved=False) if has_figures else "",
            centre=grid.cell(lowest(focus)) if focus else None,
        )
