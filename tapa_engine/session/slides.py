"""A step as pictures with captions: first the whole, and then each case, or each line of a try."""

from collections.abc import Iterator
from typing import NamedTuple

from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.diagrams import case_diagrams
from tapa_engine.explain.arguments import Argument, supposing
from tapa_engine.explain.pictures import captioned, picture_of
from tapa_engine.genre import Problem
from tapa_engine.session.highlights import Highlighter
from tapa_engine.session.view import Highlight, Line, Message
from tapa_engine.words.say import Say, Text, Within

MOST_DIAGRAMS = 12


class Slide(NamedTuple):
    heading: Text
    caption: Text
    line: Line
    highlight: Highlight


class Slides:
    def __init__(self, problem: Problem, marks: Marks, step: Argument, footer: Text = "") -> None:
        """`marks` are those on the board."""
        self._problem, self._footer = problem, footer
        self._highlighter = Highlighter(problem, marks)
        if step.lead_up:
            self._slides = [self._summary(step), *self._lead_up(step)]
        elif step.chain:
            self._slides = [self._whole(step), *self._tree(step, Marks(), 0)]
        else:
            seen = marks.joined(Marks(off=step.routine))
            self._slides = [self._whole(step), *self._ways(step, seen)]
        self._lines = tuple(slide.line for slide in self._slides[1:])
        self.position = 0

    def go_to(self, position: int) -> None:
        """Show a slide. Past either end they come round."""
        self.position = position % len(self._slides)

    @property
    def highlight(self) -> Highlight:
        return self._slides[self.position].highlight

    @property
    def message(self) -> Message:
        heading, caption, line, _ = self._slides[self.position]
        if self.position:
            total = len(self._lines)
            heading = Say("session.slide", number=self.position, total=total, heading=heading)
        return Message(
            caption, heading, "hint", self._footer, line.text, self._lines, self.position
        )

    def _summary(self, step: Argument) -> Slide:
        result = self._problem.voice.outcome(*step.decided)
        brief = Say("session.argument-in-brief", count=len(step.lead_up) + 1, result=result)
        caption = captioned(self._problem.puzzle, Argument(step.technique, brief, step.decided))
        return Slide(Say("session.why"), caption, Line(brief), self._highlighter.of_argument(step))

    def _lead_up(self, step: Argument) -> Iterator[Slide]:
        earlier = Marks()
        for each in (*step.lead_up, step):
            yield from (
                self._tree(each, earlier, 0) if each.chain else [self._slide(each, earlier, 0)]
            )
            earlier = earlier.joined(each.decided).joined(Marks(off=each.routine))

    def _whole(self, step: Argument) -> Slide:
        slide, outcome = self._slide(step, Marks(), 0), self._problem.voice.outcome
        if not step.chain:
            return slide
        if any(step.supposed):
            supposed, result = outcome(*step.supposed), outcome(*_opposite(step.supposed))
            brief = Say("session.try-in-brief", supposed=supposed, result=result)
            highlight = self._highlighter.of_try(step)
            step = step._replace(sentence=brief, basis=0)
        else:
            brief = Say("session.split-in-brief", result=outcome(*step.decided))
            fork = self._problem.grid.flattened(step.chain[0].supposed.on)
            step = step._replace(sentence=brief, basis=0, clues=0, area=fork)
            highlight = self._highlighter.of_step(step, Marks())
        return slide._replace(caption=captioned(self._problem.puzzle, step), highlight=highlight)

    def _ways(self, step: Argument, marks: Marks) -> Iterator[Slide]:
        puzzle, diagrams = self._problem.puzzle, [""] * len(step.ways)
        if 0 < len(step.ways) <= MOST_DIAGRAMS:
            diagrams = case_diagrams(self._problem, marks, step.area | step.clues, step.ways)
        for way, diagram in zip(step.ways, diagrams, strict=True):
            line = Line(way.sentence, 0, diagram, dropped=not way.is_kept)
            highlight = self._highlighter.of_way(step, way)
            if way.is_kept:
                yield Slide(Say("session.possible"), Say("session.breaks-nothing"), line, highlight)
            else:
                ringed = way.culprits & step.clues
                picture = picture_of(puzzle, ringed=ringed, outlined=way.culprits)
                caption = Within(way.sentence, picture=picture)
                yield Slide(Say("session.ruled-out"), caption, line, highlight)

    def _tree(self, step: Argument, supposed: Marks, depth: int) -> Iterator[Slide]:
        is_try, supposed = any(step.supposed), supposed.joined(Marks(off=step.routine))
        for branch in (step,) if is_try else step.chain:
            yield from self._branch(branch, supposed, depth)
        found = _opposite(step.supposed) if is_try else step.decided
        id = "session.supposition-fails" if is_try else "session.both-ways-agree"
        sentence = Say(id, result=self._problem.voice.outcome(*found))
        result = Argument(step.technique, sentence, found)
        yield self._slide(result, supposed, depth)._replace(heading=Say("session.result"))

    def _branch(self, step: Argument, supposed: Marks, depth: int) -> Iterator[Slide]:
        start = Argument(step.technique, supposing(self._problem, step.supposed), step.supposed)
        heading = Say("session.inner-try" if depth else "session.try")
        yield self._slide(start, supposed, depth)._replace(heading=heading)
        supposed = supposed.joined(step.supposed)
        for link in step.chain:
            if link.chain:
                yield from self._tree(link, supposed, depth + 1)
            else:
                yield self._slide(link, supposed, depth + 1)
            supposed = supposed.joined(link.decided)

    def _slide(self, step: Argument, supposed: Marks, depth: int) -> Slide:
        breaks = not any(step.decided)
        return Slide(
            Say("session.a-rule-breaks") if breaks else step.technique.name,
            captioned(self._problem.puzzle, step),
            Line(step.sentence, depth, dropped=breaks),
            self._highlighter.of_step(step, supposed),
        )


def _opposite(marks: Marks) -> Marks:
    return Marks(marks.off, marks.on)
