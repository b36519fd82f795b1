"""What the player can ask for. A button, a field or an offer stands for one of these values."""

from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

from tapa_engine.board.size import Size
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.difficulty import Difficulty


class Action(Enum):
    """A command that needs no more saying. Its value is what the page's markup calls it."""

    NEW = "new"
    NEXT_PUZZLE = "next-puzzle"
    RESUME = "resume"
    EDIT = "edit"
    WALK = "walk"
    REVIEW = "review"
    TUTORIAL = "tutorial"
    DISMISS_WELCOME = "dismiss-welcome"

    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    WHY = "why"
    CHECK = "check"
    RESET = "reset"
    CALL_IT_DONE = "done"
    BEGIN_TRIAL = "begin-trial"
    KEEP_TRIAL = "keep-trial"
    DROP_TRIAL = "drop-trial"

    FIRST = "first"
    BACK = "back"
    FORWARD = "forward"
    LAST = "last"
    LESSON = "lesson"

    ERASE = "erase"
    NEW_ROOM = "room"
    DRAW_WALLS = "walls"
    READ_OFF = "read-off"
    SHOW_FORCED = "forced"
    UNFINISHED = "unfinished"
    CLEAR = "clear"
    SUGGEST = "suggest"
    FINISH = "finish"
    COPY_LINK = "copy-link"
    PLAY_TEST = "play-test"
    START_FROM_GAME = "borrow"

    SKIP = "skip"
    JOIN = "join"
    SHOW_READING = "show-reading"
    PLAY_ENTRY = "play-entry"


class Accept(NamedTuple):
    """Take one of the offers under the message."""

    number: int


class ShowSlide(NamedTuple):
    number: int


class TurnSlides(NamedTuple):
    by: int


class Seek(NamedTuple):
    """Show a replay's board after so many moves."""

    moves: int


class ChooseTool(NamedTuple):
    number: int


class ChooseNext(NamedTuple):
    """Change the size, the grade or the theme of the next new puzzle."""

    size: Size | None = None
    grade: Difficulty | None = None
    style: str | None = None


class ChooseGenre(NamedTuple):
    genre: str


class EnterAs(NamedTuple):
    """Change the rule set of the puzzle that is being entered."""

    genre: str


class PlayDaily(NamedTuple):
    """Today's, whenever that is."""

    genre: str
    grade: Difficulty


class TypeSign(NamedTuple):
    sign: str


class ChoosePencil(NamedTuple):
    number: int | None
    """The tool to shade with, or None to go back to the givens."""


class Adjust(NamedTuple):
    """Change a given that is neither a clue nor a room."""

    adjustment: str


class Reflect(NamedTuple):
    way: Symmetry


class ChooseSymmetry(NamedTuple):
    symmetry: Symmetry | None


class ChooseFinishGrade(NamedTuple):
    grade: Difficulty


class ChooseLock(NamedTuple):
    lock: str


class Resize(NamedTuple):
    side: Literal["rows", "cols"]
    typed: str


class Splice(NamedTuple):
    """Insert or delete the row (axis 0) or the column (axis 1) at the cursor."""

    axis: int
    change: int


class Describe(NamedTuple):
    field: Literal["title", "author", "note", "own-rules"]
    text: str


Command: TypeAlias = (
    Action
    | (Accept | ShowSlide | TurnSlides | Seek | ChooseTool | ChooseNext | ChooseGenre | PlayDaily)
    | (TypeSign | ChoosePencil | Adjust | Reflect | ChooseSymmetry | ChooseFinishGrade)
    | (Resize | Splice | Describe | EnterAs | ChooseLock)
)
