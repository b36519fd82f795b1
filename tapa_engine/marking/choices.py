"""What the answers that are made of options have in common."""

from tapa_engine.board.grid import Bit, Bitboard, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.marking.shading import Shading
from tapa_engine.marking.strokes import Brush, Point, Stroke, Tool
from tapa_engine.rules.placements.choices import Choices
from tapa_engine.words.say import Say, Text, all_of


class ChoiceMarking(Shading):
    """A chosen option also shades its cells. Shading with no option is a note, and never wins."""

    look = "note"
    spoken_shading = Say("marking.spoken.noted")
    rule: Choices

    def __init__(self, puzzle: Puzzle, given: Marks, rule: Choices) -> None:
        super().__init__(puzzle, given)
        self.rule = rule

    def chosen(self, marks: Marks, option: Bit, replacing: int = 0) -> Marks:
        on, off = self.unchosen(marks, replacing)
        marked = option | self.rule.cover(option)
        return Marks(on | (marked & ~self.given.on), off & ~marked)

    def unchosen(self, marks: Marks, options: Bitboard) -> Marks:
        rule, options = self.rule, options & marks.on
        on = marks.on & ~options
        return Marks(on & ~(rule.cover(options) & ~rule.cover(on & rule.layers)), marks.off)

    def put(self, marks: Marks, bit: Bit, tool: Tool | None) -> Marks:
        """Whatever covers the cell goes. Only clearing it forgets what has been ruled out there."""
        options = self.rule.covering(bit) & ~self.given.on
        on, off = self.unchosen(marks, options)
        return super().put(Marks(on, off if tool else off & ~options), bit, tool)

    def noted(self, marks: Marks) -> Bitboard:
        return marks.on & self.grid.cells

    def ruled_out(self, marks: Marks) -> Bitboard:
        """The options to cross out: those marked off that the other marks leave in doubt."""
        rule = self.rule
        plain = rule.covering(marks.off & self.grid.cells)
        for option in bits(marks.on & rule.layers if marks.off & rule.layers else 0):
            plain |= rule.rivals(option)
        return marks.off & rule.layers & ~plain

    def spoken(self, marks: Marks, bit: Bit) -> Text:
        options = self.rule.covering(bit)
        told = options & marks.on or options & self.ruled_out(marks)
        statements = [self.rule.statement(option, bool(option & marks.on)) for option in bits(told)]
        mark = "" if options & marks.on else super().spoken(marks, bit)
        said = [mark, *statements] if mark else statements
        return all_of(said) if said else ""


class Gestures(ChoiceMarking):
    """The first tool is a gesture, judged by where it starts and ends. The other paints dots."""

    def gesture(self, marks: Marks, start: Point, end: Point) -> Marks:
        raise NotImplementedError

    def stroke(self, marks: Marks, tool: Tool) -> Stroke:
        return _Gesture(self, marks) if self.is_gesture(tool) else Brush(self, marks, tool)

    def is_gesture(self, tool: Tool) -> bool:
        return tool is self.tools[0]

    def note_toggled(self, marks: Marks, bit: Bit) -> Marks:
        return self.put(marks, bit, None if marks.on & bit else self.tools[0])


class _Gesture:
    def __init__(self, marking: Gestures, marks: Marks) -> None:
        self.marks = self._before = marks
        self._marking = marking
        self._start: Point | None = None

    def reach(self, point: Point) -> None:
        self._start = self._start or point
        self.marks = self._marking.gesture(self._before, self._start, point)
