"""A game as one line of JSON. docs/formats.md describes the format."""

import re
from datetime import date
from itertools import accumulate
from typing import Any

from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.credits import credited, with_rules_text
from tapa_engine.formats.reading import read_any
from tapa_engine.play.game import Game, Origin, Sync, WinBeforeReset
from tapa_engine.play.history import BEGIN, DROP, KEEP, read_toggles, write_toggles
from tapa_engine.play.move_log import MoveLog
from tapa_engine.play.notes import all_fit, read_notes, write_notes
from tapa_engine.registry import Registry
from tapa_engine.storage.records import read_record, write_record
from tapa_engine.words.say import Say

_DEPTH = {BEGIN: 1, KEEP: -1, DROP: -1}


def write_game(game: Game) -> str:
    grid, history = game.puzzle.grid, game.history
    return write_record(
        puzzle=game.query,
        origin=game.origin,
        difficulty=game.difficulty,
        day=game.day,
        style=game.style,
        book=game.book,
        title=game.puzzle.title,
        author=game.puzzle.author,
        rules=game.puzzle.rules,
        seconds=game.seconds,
        hints=game.hints,
        played=game.played,
        moved=game.moved,
        solved=game.solved,
        won=game.won,
        reset=game.win_before_reset,
        hinted=game.hinted_at == history.marks,
        revision=game.sync.revision,
        marks=write_toggles(grid, history.marks),
        notes=write_notes(history.notes),
        trials=[write_toggles(grid, marks) for marks in history.trials],
        position=history.position,
        history=" ".join(history.changes),
        moves=" ".join(game.log.entries),
        effort=game.effort,
    )


def read_game(text: str, genres: Registry) -> Game:
    record = read_record(text)
    try:
        credit = (_field({name: ""} | record, name, str) for name in ("title", "author"))
        problem = credited(read_any(_field(record, "puzzle", str), genres).problem, *credit)
        game = Game(
            with_rules_text(problem, _field({"rules": ""} | record, "rules", str)),
            Origin(record["origin"]),
            None if record["difficulty"] is None else Difficulty(record["difficulty"]),
            None if record["day"] is None else str(date.fromisoformat(record["day"])),
            _field(record, "seconds", int),
            _field(record, "hints", int),
            _field(record, "played", str),
            style=_field({"style": ""} | record, "style", str),
            book=_field({"book": ""} | record, "book", str),
        )
        game.moved = _field({"moved": game.played} | record, "moved", str)
        history = game.history
        history.marks = _marks(game, record["marks"])
        history.notes = read_notes(_field({"notes": ""} | record, "notes", str))
        history.trials = [_marks(game, marks) for marks in _field(record, "trials", list)]
        history.changes = _field(record, "history", str).split()
        history.position = _field(record, "position", int)
        _check_history(game, record["history"])
        game.log = _log(game, _field({"moves": ""} | record, "moves", str))
        if isinstance(effort := record.get("effort"), int | float) and 0 < effort < 100:
            game.effort = effort
        game.is_called_done = record.get("solved") is True and game.puzzle.has_other_rules
        game.won = record.get("won", record.get("solved")) is True
        if record.get("reset"):
            game.win_before_reset = WinBeforeReset(*map(int, _field(record, "reset", list)))
        game.hinted_at = history.marks if record.get("hinted") is True else None
        game.sync = Sync(
            text, _field({"revision": 0} | record, "revision", int), *[history.marks] * 2
        )
    except PuzzleError as error:
        raise PuzzleError(Say("storage.game-damaged", fault=error.said)) from None
    except (KeyError, TypeError, ValueError, OverflowError):
        raise PuzzleError(Say("storage.game-damaged", fault=Say("storage.bad-field"))) from None
    return game


def _field(record: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(record[name], kind):
        raise PuzzleError(Say("storage.wrong-type", name=name))
    if kind is int and record[name] < 0:
        raise PuzzleError(Say("storage.negative", name=name))
    return record[name]


def _check_history(game: Game, text: str) -> None:
    """Enough that undo and redo cannot fail, without replaying a long history."""
    history = game.history
    if re.search(r"[^sdcl.0-9 +=-]", text) or not 0 <= history.position <= len(history.changes):
        raise PuzzleError(Say("storage.bad-history"))
    _check_toggles(game, text)
    if not all_fit(history.notes | read_notes(text), history.grid):
        raise PuzzleError(Say("storage.bad-notes"))
    if history.trials or re.search(r"[+=-]", text):
        depths = [0, *accumulate(_DEPTH.get(change[0], 0) for change in history.changes)]
        if min(depths) < 0 or depths[history.position] != len(history.trials):
            raise PuzzleError(Say("storage.bad-trials"))


def _log(game: Game, text: str) -> MoveLog:
    """One that does not fit the board is not worth the game: a replay can use the undo history."""
    try:
        _check_toggles(game, text)
    except PuzzleError:
        return MoveLog(game.puzzle.grid)
    return MoveLog(game.puzzle.grid, text)


def _check_toggles(game: Game, text: str) -> None:
    _marks(game, "".join(f"s{number}" for number in set(re.findall(r"[sd]([0-9]+)", text))))


def _marks(game: Game, text: str) -> Marks:
    marks = read_toggles(game.puzzle.grid, text)
    allowed = game.model.variables | game.problem.marking.notes
    if marks.on & marks.off or (marks.on | marks.off) & ~allowed:
        raise PuzzleError(Say("storage.bad-marks"))
    return marks
