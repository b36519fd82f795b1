"""Numbers count their shaded neighbours, but exactly one in each room is wrong."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding, Progress, Rule, Violation
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.wording import cell_name, counted

TELLS_THE_TRUTH = Argument(
    "Tells the truth",
    20,
    "The clue at {cells} cannot be met, so it is the liar and {clue} is true: {result}.",
    "The clues at {cells} are in one room, and only one may be wrong.",
)
MUST_LIE = Argument(
    "Must lie",
    25,
    "No other clue in its room can be wrong, so {clue} lies: {result}.",
    "Every clue in the room of {first} is true, and one must be wrong.",
)
WHOEVER_LIES = Argument(
    "Whoever lies",
    5,
    "Whichever of the clues at {at} is the liar, the others need that {result}.",
    "Whichever of the clues at {at} is the liar, the others cannot all be true.",
)

Witness = tuple[int, int, int]
"""A clue's cell, its number, and its neighbours."""


class OneLiar(Arguing, Rule):
    """Its medium technique takes for granted that shaded cells never touch."""

    name = "one liar"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        grid, numbers = self.grid, puzzle.numbers
        clues = grid.mask(numbers)
        rooms: list[tuple[int, int, list[Witness]]] = []
        for room in puzzle.rooms:
            inside = bits(room & clues)
            witnesses = [(bit, numbers[grid.cell(bit)], grid.beside(bit)) for bit in inside]
            rooms.append((grid.beside(room & clues), room, witnesses))
        self.rooms = Batches(rooms)

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        numbers = self.puzzle.numbers
        for cells in map(self.grid.cells_of, self.puzzle.rooms):
            clues = [cell for cell in cells if cell in numbers]
            liars = [c for c in clues if len(shaded.intersection(neighbours(c))) != numbers[c]]
            if len(liars) != 1:
                message = f"The room at {cell_name(cells[0])} has {counted(len(liars), 'liar')}."
                yield Violation(self.name, message, tuple(liars or clues or cells))

    def impossible_givens(self) -> Iterator[Violation]:
        for _, room, witnesses in self.rooms.items:
            if not witnesses:
                message = "the room has no clue with a number, and so cannot have a liar"
                yield Violation(self.name, message, self.grid.cells_of(room))

    def deducers(self) -> Sequence[Deducer]:
        return self, WhoeverLies(self)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        for scope, room, witnesses in self.rooms.touching(changed):
            liars, unsure = _sort(witnesses, on, off)
            if len(liars) > 1:
                lying = sum(clue for clue, _ in liars)
                note = Note(TELLS_THE_TRUTH, liars[0][1] | liars[1][1], lying, lying)
                findings.append((0, 0, self, note))
            elif liars:
                for clue, number, cells in unsure:
                    shade, clear = _if_true(number, cells, on, off)
                    if shade or clear:
                        basis = liars[0][1] | cells & (off if shade else on)
                        note = Note(TELLS_THE_TRUTH, basis, clue, liars[0][0])
                        findings.append((shade, clear, self, note))
            elif not unsure:
                findings.append(
                    (0, 0, self, Note(MUST_LIE, scope, sum(w[0] for w in witnesses), room))
                )
            elif len(unsure) == 1:
                clue, number, cells = unsure[0]
                if (cells & ~(on | off)).bit_count() == 1:
                    clear, shade = _if_true(number, cells, on, off)
                    findings.append((shade, clear, self, Note(MUST_LIE, scope, clue)))
        return findings

    def progress(self, on: int, off: int) -> Progress:
        """A clue shows as met when it is surely true."""
        met = 0
        for _, _, witnesses in self.rooms.items:
            liars, unsure = _sort(witnesses, on, off)
            met |= sum(clue for clue, *_ in witnesses) - sum(c for c, *_ in (*liars, *unsure))
        return Progress(met)


def _sort(
    witnesses: list[Witness], on: int, off: int
) -> tuple[list[tuple[int, int]], list[Witness]]:
    """The clues that surely lie, each with the marks that show it, and those that yet might."""
    liars, unsure = [], []
    for witness in witnesses:
        clue, number, cells = witness
        least, most = (cells & on).bit_count(), (cells & ~off).bit_count()
        if number < least:
            liars.append((clue, cells & on))
        elif number > most:
            liars.append((clue, cells & off))
        elif least < most:
            unsure.append(witness)
    return liars, unsure


def _if_true(number: int, cells: int, on: int, off: int) -> tuple[int, int]:
    blank = cells & ~(on | off)
    if (cells & on).bit_count() == number:
        return 0, blank
    return (blank, 0) if (cells & ~off).bit_count() == number else (0, 0)


class WhoeverLies(Arguing):
    """Supposes each clue of a room the liar in turn, and keeps what all the cases agree on."""

    difficulty = Difficulty.MEDIUM
    in_search = False

    def __init__(self, rule: OneLiar) -> None:
        super().__init__(rule.puzzle)
        self.rooms = rule.rooms

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        for scope, _, witnesses in self.rooms.touching(changed):
            liars, unsure = _sort(witnesses, on, off)
            if liars or len(unsure) < 2:
                continue
            shade = clear = scope & ~(on | off)
            possible = False
            for liar in unsure:
                if case := self._case([other for other in unsure if other is not liar], on, off):
                    shade, clear, possible = shade & case[0], clear & case[1], True
            if shade or clear:
                note = Note(WHOEVER_LIES, scope, sum(clue for clue, _, _ in unsure))
                findings.append((shade, clear, self, note) if possible else (0, 0, self, note))
        return findings

    def _case(self, truthful: list[Witness], on: int, off: int) -> tuple[int, int] | None:
        new_on = new_off = 0
        for _, number, cells in truthful:
            shade, clear = _if_true(number, cells, on, off)
            new_on |= shade
            new_off |= clear | self.grid.beside(shade)
        return None if new_on & new_off else (new_on, new_off)
