"""The commands that the page's markup names in `data-command`."""

from tapa_engine.board.size import Size
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.difficulty import Difficulty
from tapa_engine.session.commands import (
    Action,
    ChooseFinishGrade,
    ChooseLock,
    ChooseNext,
    ChooseSymmetry,
    Command,
    Describe,
    EnterAs,
    Reflect,
    Resize,
    Seek,
    ShowSlide,
    Splice,
    TurnSlides,
)


def command_named(name: str, value: str = "") -> Command:
    """The command of a button with its `data-argument`, or of a field with its value."""
    match name:
        case "slide":
            return ShowSlide(int(value))
        case "turn":
            return TurnSlides(int(value))
        case "seek":
            return Seek(int(value))
        case "size":
            return ChooseNext(size=Size.of(value))
        case "difficulty":
            return ChooseNext(grade=Difficulty(value))
        case "style":
            return ChooseNext(style=value)
        case "finish-grade":
            return ChooseFinishGrade(Difficulty(value))
        case "lock":
            return ChooseLock(value)
        case "symmetry":
            return ChooseSymmetry(Symmetry(value) if value else None)
        case "reflect":
            return Reflect(Symmetry(value))
        case "enter-as":
            return EnterAs(value)
        case "row" | "column":
            return Splice(axis=0 if name == "row" else 1, change=int(value))
        case "rows" | "cols":
            return Resize(name, value)
        case "title" | "author" | "note" | "own-rules":
            return Describe(name, value)
    return Action(name)
