"""What there is to show. The page draws these values, and reads nothing else."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.board.size import Size
from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import Problem
from tapa_engine.play.notes import Notes
from tapa_engine.session.commands import Action, Command
from tapa_engine.storage.options import Options
from tapa_engine.words.say import Text

if TYPE_CHECKING:
    from tapa_engine.formats.transcripts import Backdrop


class Highlight(NamedTuple):
    """What a hint, Check or the editor points at."""

    classes: Mapping[str, Bitboard] = {}
    numbers: Mapping[Cell, int] = {}
    """The order of a try's steps."""
    preview: str = ""
    """SVG of the options that a step decides."""
    focus: Bitboard = 0
    """What matters most, which a zoomed board brings into view along with the rest if it can."""

    @classmethod
    def of(cls, name: str, cells: Bitboard) -> "Highlight":
        return cls({name: cells}, focus=cells)


class Picture(NamedTuple):
    """The board."""

    problem: Problem
    marks: Marks = Marks()
    met: Bitboard = 0
    broken: Bitboard = 0
    on_trial: Bitboard = 0
    solved: bool = False
    tally: Text = ""
    classes: Mapping[str, Bitboard] = {}
    spot: Cell | None = None
    """The editor's cursor, while it stands outside the cells."""
    notes: Notes = Notes()
    drawing: str = ""
    """SVG of the editor's aids."""
    backdrop: "Backdrop | None" = None
    hides_reading: bool = False
    """Whether only the backdrop shows."""


class Button(NamedTuple):
    label: Text
    command: Command
    glyph: str = ""
    """The name of a drawing to show in place of the label."""
    pressed: bool | None = None
    kind: str = ""


class Controls(NamedTuple):
    """The parts that depend on the screen."""

    caption: Text
    disabled: frozenset[Action] = frozenset()
    """The commands that have nothing to do."""
    tools: tuple[Button, ...] = ()
    keypad: tuple[Button, ...] = ()
    switches: tuple[Button, ...] = ()
    trials: int = 0
    time: str = ""
    fields: Mapping[str, str] = {}
    """The values of the screen's own inputs."""
    stars: int = 0
    awaits_a_cell: bool = False
    """Whether the player has been asked to point at one."""
    slider: tuple[int, int] = (0, 0)
    """A replay's present move, and its last."""
    keypad_length: int = 0
    """The length of the keypad for givens, in keys' widths, whichever keypad shows."""


class Line(NamedTuple):
    """One slide of a hint, as a list shows it."""

    text: Text
    depth: int = 0
    diagram: str = ""
    """SVG, for a case."""
    dropped: bool = False


class Message(NamedTuple):
    text: Text = ""
    heading: Text = ""
    tone: Literal["plain", "hint", "right", "wrong"] = "plain"
    footer: Text = ""
    spoken: Text = ""
    """For screen readers, in place of a `text` that points at the board."""
    lines: tuple[Line, ...] = ()
    """The slides that follow a hint's first."""
    slide: int = 0
    chart: str = ""
    """SVG of effort or time along a solve."""


class Notice(NamedTuple):
    """All that the message panel holds."""

    warnings: tuple[Text, ...]
    message: Message
    remarks: tuple[Text, ...]
    offers: tuple[Text, ...]
    progress: float | None


class Order(NamedTuple):
    """A kind of puzzle to make."""

    genre: str
    size: Size
    difficulty: Difficulty
    style: str = ""
    """With none, the seed draws one."""


class View(NamedTuple):
    screen: str
    """The page shows the controls whose `data-screens` lists this."""
    visit: int
    """Rises whenever a screen is shown afresh."""
    picture: Picture
    highlight: Highlight
    cursor: Cell
    controls: Controls
    notice: Notice
    order: Order
    next_is_ready: bool
    options: Options
    welcome: str
    """On a first visit to a genre, SVG of its example."""


def disabled(able: Mapping[Action, object]) -> frozenset[Action]:
    return frozenset(action for action, is_able in able.items() if not is_able)
