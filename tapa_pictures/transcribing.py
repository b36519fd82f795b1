"""From a scan to a puzzle. The rules check the reading, and settle what is in doubt."""

from collections.abc import Iterator, Mapping
from itertools import chain, combinations

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks, Place
from tapa_engine.board.rooms import Walls, room_of
from tapa_engine.editor.edits import refitted
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import impossibility
from tapa_engine.formats.transcripts import Doubt, Transcript
from tapa_engine.genre import Genre, Problem
from tapa_engine.genres import BEST_KNOWN
from tapa_engine.play.identifying import SEARCH_STEPS
from tapa_engine.registry import Registry
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say
from tapa_pictures.givens import (
    Chances,
    Value,
    clue_chances,
    is_readable,
    looks_like,
    ranked,
    text_of,
    wall_chances,
)
from tapa_pictures.glyphs import DOT, Writing
from tapa_pictures.scan import Scan, Side

SURE = 0.9
MOST_CHANGES, MOST_PAIRED = 12, 4
"""How many other readings of one place are tried, and how many of those two at a time."""
Changes = Mapping[Side, Value]


def transcribed(scan: Scan, genres: Registry, named: str | None, current: str) -> Task[Transcript]:
    """Under the `named` rule set, or else the first that gives it one answer."""
    if named and not is_readable(genre := genres.find(named)):
        raise PuzzleError(Say("pictures.genre-unreadable", genre=genre.title))
    readers = []
    for reader in _readers(scan, genres, named, current):
        readers.append(reader)
        if answer := (yield from reader.answer({})):
            return (yield from reader.transcript({}, answer))
        if len(readers) == 1 or reader.genre.id in BEST_KNOWN:
            for changes in reader.other_readings():
                if answer := (yield from reader.answer(changes)):
                    return (yield from reader.transcript(changes, answer))
    if not readers:
        raise PuzzleError(Say("pictures.no-genre"))
    possible = (reader for reader in readers if not impossibility(reader.problem({})))
    return (yield from next(possible, readers[0]).transcript({}, 0))


def _readers(scan: Scan, genres: Registry, named: str | None, current: str) -> Iterator["_Reader"]:
    if not (
        any(map(text_of, scan.writings.values()))
        or max(scan.walls.values()) > 0.5
        or _has_circles(scan)
    ):
        raise PuzzleError(Say("pictures.empty-grid"))
    for name in [named] if named else dict.fromkeys([current, *BEST_KNOWN, *genres.names]):
        genre = genres.find(name)
        has_its_shape = scan.rows == scan.cols or not genre.notation.square
        if named or (has_its_shape and looks_like(scan, genre)):
            yield _Reader(scan, genre)


def _has_circles(scan: Scan) -> bool:
    return any(each.circle > 0.5 for each in scan.writings.values())


class _Reader:
    """A place is a side of a cell, or with no side the cell itself."""

    def __init__(self, scan: Scan, genre: Genre) -> None:
        self.genre, self._scan, notation = genre, scan, genre.notation
        self._blank = genre.blank(scan.rows, scan.cols)
        self._chances: dict[Side, Chances] = wall_chances(scan) if notation.rooms else {}
        for cell in self._blank.grid.all_cells() if notation.signs else ():
            writing = scan.writings.get(cell, Writing([], 0))
            self._chances[cell, ""] = clue_chances(writing, notation)
        self._values = {place: ranked(chances) for place, chances in self._chances.items()}

    def problem(self, changes: Changes) -> Problem:
        values, grid = self._reading(changes), self._blank.grid
        east, south = (
            grid.mask(cell for (cell, side), value in values.items() if side == way and value)
            for way in ("right", "down")
        )
        board = self._blank.with_walls(Walls(east, south)) if self._blank.rooms else self._blank
        clues = {cell: value for (cell, _), value in values.items() if isinstance(value, tuple)}
        return Problem(self.genre, refitted(self.genre.notation, board, clues))

    def answer(self, changes: Changes) -> Task[Bitboard]:
        """The one answer of a reading, or 0 if a short search does not find just one."""
        problem, answers = self.problem(changes), list[int]()
        if impossibility(problem) or self._second_numbers(problem, changes):
            return 0
        for step, _ in enumerate(first_two_answers(problem.model, answers)):
            yield None
            if step > SEARCH_STEPS:
                return 0
        return answers[0] if len(answers) == 1 else 0

    def other_readings(self) -> Iterator[Changes]:
        changes = [(place, value) for place, values in self._values.items() for value in values[1:]]
        changes.sort(key=lambda change: -self._chances[change[0]][change[1]])
        singles = combinations(changes[:MOST_CHANGES], 1)
        return map(dict, chain(singles, combinations(changes[:MOST_PAIRED], 2)))

    def transcript(self, changes: Changes, answer: Bitboard) -> Task[Transcript]:
        problem, values = self.problem(changes), self._reading(changes)
        surplus, doubts = self._second_numbers(problem, changes), list[Doubt]()
        for place, value in values.items():
            if self._chances[place][value] >= SURE and not (place[0] in surplus and not place[1]):
                continue
            others = [other for other in self._values[place] if other != value]
            is_settled = bool(answer and others) and len(doubts) < MOST_CHANGES
            for other in others if is_settled else ():
                is_settled = is_settled and not (yield from self.answer({**changes, place: other}))
            clues = (each for each in (value, *others, None) if not isinstance(each, bool))
            doubts.append(
                Doubt(*place, () if place[1] else tuple(dict.fromkeys(clues)), is_settled)
            )
        marks = self._marks(problem, answer)
        return Transcript(problem.puzzle, marks, tuple(doubts), bool(answer), self._scan.backdrop)

    def _reading(self, changes: Changes) -> dict[Side, Value]:
        return {place: changes.get(place, values[0]) for place, values in self._values.items()}

    def _second_numbers(self, problem: Problem, changes: Changes) -> list[Cell]:
        """The numbers that share a room. A wall between them must have been missed."""
        grid, rooms = problem.grid, problem.puzzle.rooms
        if self.genre.notation.place is not Place.ROOM:
            return []
        cells = [cell for (cell, side), clue in self._reading(changes).items() if clue and not side]
        numbered = grid.mask(cells)
        return [at for at in cells if (room_of(rooms, grid.bit(*at)) & numbered).bit_count() > 1]

    def _marks(self, problem: Problem, answer: Bitboard) -> Marks:
        """A pale tint is taken for shading only if nearly all of it would be right."""
        scan, grid, marking = self._scan, problem.grid, problem.marking
        if marking.look != "wall":
            return Marks()
        dots = (
            at for at, each in scan.writings.items() if text_of(each) == DOT or each.circle > 0.5
        )
        shaded, dotted = grid.mask(scan.shaded), grid.mask([*scan.green, *dots])
        tinted = grid.mask(scan.tinted) & marking.playable & ~dotted
        if (tinted & answer).bit_count() > 0.85 * tinted.bit_count():
            shaded |= tinted
        return Marks(shaded, dotted & ~shaded).within(marking.playable)
