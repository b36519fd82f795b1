"""A step as pictures with captions: first the whole, and then each case, or each line of a try."""

from collections.abc import Iterator
from typing import NamedTuple

from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.captions import Shown, caption
from tapa_engine.explain.steps import Step
from tapa_engine.genre import Problem
from tapa_engine.render.diagrams import case_diagrams
from tapa_engine.session.highlights import Highlighter
from tapa_engine.session.view import Highlight, Line, Message
from tapa_engine.wording import stopped

MOST_DIAGRAMS = 12


class Slide(NamedTuple):
    heading: str
    caption: str
    line: Line
    highlight: Highlight


class Slides:
    def __init__(self, problem: Problem, marks: Marks, step: Step, footer: str = "") -> None:
        """`marks` are those on the board."""
        self._problem, self._grid, self._footer = problem, problem.grid, footer
        self._highlighter = Highlighter(problem, marks)
        parts = self._tree(step, Marks(), 0) if step.chain else self._cases(step, marks)
        self._slides = [self._whole(step), *parts]
        self._lines = tuple(slide.line for slide in self._slides[1:])
        self.position = 0

    def go_to(self, position: int) -> None:
        """Past either end it comes round."""
        self.position = position % len(self._slides)

    @property
    def highlight(self) -> Highlight:
        return self._slides[self.position].highlight

    @property
    def message(self) -> Message:
        heading, text, line, _ = self._slides[self.position]
        if self.position:
            heading = f"{self.position}/{len(self._lines)} {heading}"
        return Message(
            text, stopped(heading), "hint", self._footer, line.text, self._lines, self.position
        )

    def _whole(self, step: Step) -> Slide:
        slide, outcome = self._slide(step, Marks(), 0), self._problem.voice.outcome
        if not step.chain:
            return slide
        if any(step.supposed):
            supposed, found = outcome(*step.supposed), outcome(*_opposite(step.supposed))
            text = f"If {supposed}, a rule breaks, so {found}. Press › to see how."
            text = self._caption(step, text)
            return slide._replace(caption=text, highlight=self._highlighter.of_try(step))
        fork = self._grid.flattened(step.chain[0].supposed.on)
        found = self._caption(step, f"{outcome(*step.decided)}.")
        text = f"{found} That follows whichever way the tinted cell goes. Press › to see how."
        classes = {**slide.highlight.classes, "basis": 0, "about": 0, "subject": fork}
        return slide._replace(caption=text, highlight=slide.highlight._replace(classes=classes))

    def _cases(self, step: Step, marks: Marks) -> Iterator[Slide]:
        grid, cases, diagrams = self._grid, step.cases, [""] * len(step.cases)
        if 0 < len(cases) <= MOST_DIAGRAMS:
            about = step.subject | grid.mask(step.clues)
            diagrams = case_diagrams(self._problem, marks, about, cases)
        for case, diagram in zip(cases, diagrams, strict=True):
            line = Line(case.text, 0, diagram, not case.kept)
            highlight = self._highlighter.of_case(step, case)
            if case.kept:
                yield Slide("Possible", "This way breaks no rule at once.", line, highlight)
            else:
                blamed, clues = grid.mask(case.culprits), self._problem.puzzle.clue_cells
                text = caption(grid, case.text, Shown(ringed=blamed & clues, outlined=blamed))
                yield Slide("Ruled out", text, line, highlight)

    def _tree(self, step: Step, supposed: Marks, depth: int) -> Iterator[Slide]:
        is_try = any(step.supposed)
        for branch in (step,) if is_try else step.chain:
            yield from self._branch(branch, supposed, depth)
        found = _opposite(step.supposed) if is_try else step.decided
        why = "That supposition fails" if is_try else "Both ways agree"
        text = f"{why}, so {self._problem.voice.outcome(*found)}."
        yield self._slide(Step("Result", step.difficulty, text, _decided=found), supposed, depth)

    def _branch(self, step: Step, supposed: Marks, depth: int) -> Iterator[Slide]:
        voice, name = self._problem.voice, "Inner try" if depth else "Try"
        text = f"Suppose {voice.outcome(*step.supposed)}.{voice.words.reminder * (not depth)}"
        yield self._slide(
            Step(name, step.difficulty, text, _decided=step.supposed), supposed, depth
        )
        supposed = supposed.joined(step.supposed)
        for link in step.chain:
            if link.chain:
                yield from self._tree(link, supposed, depth + 1)
            else:
                yield self._slide(link, supposed, depth + 1)
            supposed = supposed.joined(link.decided)

    def _slide(self, step: Step, supposed: Marks, depth: int) -> Slide:
        breaks = not any(step.decided)
        return Slide(
            "A rule breaks" if breaks else step.technique,
            self._caption(step, step.text),
            Line(step.text, depth, dropped=breaks),
            self._highlighter.of_step(step, supposed),
        )

    def _caption(self, step: Step, text: str) -> str:
        grid = self._grid
        marked = grid.flattened(step.decided.on | step.decided.off)
        shown = Shown(
            marked,
            grid.mask(step.clues),
            step.subject,
            grid.mask(step.basis),
            self._problem.puzzle.rooms,
        )
        return caption(grid, text, shown)


def _opposite(marks: Marks) -> Marks:
    return Marks(marks.off, marks.on)
