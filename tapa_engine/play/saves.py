"""A game as one line of JSON. docs/formats.md describes the format."""

import json
import re
from typing import Any

from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import read
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.history import read_toggles, write_toggles

FORMAT = 1


def read_record(text: str) -> dict[str, Any]:
    """The fields of anything that we store, once its format is known to be one that we read."""
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        raise PuzzleError("The saved record is damaged or cut short.") from None
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        raise PuzzleError("The saved record is damaged: it states no format.")
    if record["format"] > FORMAT:
        raise PuzzleError("The saved record comes from a newer version of this game.")
    return record


def write_record(**fields: object) -> str:
    return json.dumps({"format": FORMAT, **fields}, separators=(",", ":"))


def write_game(game: Game) -> str:
    grid, history = game.puzzle.grid, game.history
    return write_record(
        puzzle=game.query,
        origin=game.origin,
        difficulty=game.difficulty,
        day=game.day,
        seconds=game.seconds,
        hints=game.hints,
        played=game.played,
        solved=game.solved,
        marks=write_toggles(grid, history.marks),
        trials=[write_toggles(grid, marks) for marks in history.trials],
        position=history.position,
        history=" ".join(history.changes),
    )


def read_game(text: str) -> Game:
    record = read_record(text)
    try:
        game = Game(
            read(_field(record, "puzzle", str)).puzzle,
            Origin(record["origin"]),
            record["difficulty"] and Difficulty(record["difficulty"]),
            record["day"] and _field(record, "day", str),
            _field(record, "seconds", int),
            _field(record, "hints", int),
            _field(record, "played", str),
        )
        history = game.history
        history.marks = _marks(game, record["marks"])
        history.trials = [_marks(game, marks) for marks in _field(record, "trials", list)]
        history.changes = _field(record, "history", str).split()
        history.position = _field(record, "position", int)
    except (KeyError, TypeError, ValueError) as error:
        raise PuzzleError(f"The saved game is damaged: {error}") from None
    if re.search(r"[^sd0-9 +=-]", record["history"]):
        raise PuzzleError("The saved game is damaged: its history cannot be read.")
    if not 0 <= history.position <= len(history.changes):
        raise PuzzleError("The saved game is damaged: its history is cut short.")
    return game


def _field(record: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(record[name], kind):
        raise TypeError(f"“{name}” has the wrong type.")
    return record[name]


def _marks(game: Game, text: str) -> Marks:
    marks = read_toggles(game.puzzle.grid, text)
    allowed = game.model.variables | game.model.marking.notes
    if marks.on & marks.off or (marks.on | marks.off) & ~allowed:
        raise ValueError("its marks do not fit its board.")
    return marks
