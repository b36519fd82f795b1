"""Numbers count their shaded neighbours, but exactly one in each room is wrong."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.protocol import Deducer, Deduction, FullBoard, Progress, Rule, Violation
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, counted

TELLS_THE_TRUTH = Technique(
    "Tells the truth",
    EASY,
    20,
    "Once a room's liar is known, its other numbers are true.",
    "The clue at {cells} cannot be met, so it is the liar and {clue} is true: {result}.",
    "The clues at {cells} are in one room, and only one may be wrong.",
)
MUST_LIE = Technique(
    "Must lie",
    EASY,
    25,
    "When every other number in a room is true, the last one is wrong.",
    "No other clue in its room can be wrong, so {clue} lies: {result}.",
    "Every clue in the room of {first} is true, and one must be wrong.",
)
WHOEVER_LIES = Technique(
    "Whoever lies",
    MEDIUM,
    5,
    "Take each number of a room as the liar in turn, and see what stays the same.",
    "Whichever of the clues at {at} is the liar, the others are true, and so {result}.",
    "Whichever of the clues at {at} is the liar, the others cannot all be true.",
)

Witness = tuple[int, int, int]
"""A clue's cell, its number, and its neighbours."""


class OneLiar(Rule):
    """Its medium technique takes for granted that shaded cells never touch."""

    needs_every_clue = True
    techniques = (TELLS_THE_TRUTH, MUST_LIE)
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

    def check(self, board: FullBoard) -> Iterator[Violation]:
        numbers = self.puzzle.numbers
        for cells in map(self.grid.cells_of, self.puzzle.rooms):
            clues = [cell for cell in cells if cell in numbers]
            liars = [
                c for c in clues if len(board.shaded.intersection(neighbours(c))) != numbers[c]
            ]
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

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for scope, room, witnesses in self.rooms.touching(changed):
            liars, unsure = sorted_by_truth(witnesses, on, off)
            if len(liars) > 1:
                lying = sum(clue for clue, _ in liars)
                (_, first), (_, second), *_ = liars
                deductions.append(
                    Deduction(0, 0, self, TELLS_THE_TRUTH, first | second, lying, lying)
                )
            elif liars:
                ((liar, proof),) = liars
                for clue, number, cells in unsure:
                    shade, clear = _if_true(number, cells, on, off)
                    if shade or clear:
                        about = proof | cells & (off if shade else on), clue, liar
                        deductions.append(Deduction(shade, clear, self, TELLS_THE_TRUTH, *about))
            elif not unsure:
                deductions.append(
                    Deduction(0, 0, self, MUST_LIE, scope, sum(w[0] for w in witnesses), room)
                )
            elif len(unsure) == 1:
                clue, number, cells = unsure[0]
                if (cells & ~(on | off)).bit_count() == 1:
                    clear, shade = _if_true(number, cells, on, off)
                    deductions.append(Deduction(shade, clear, self, MUST_LIE, scope, clue))
        return deductions

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        """A clue shows as met when it is surely true."""
        met = 0
        for _, _, witnesses in self.rooms.items:
            liars, unsure = sorted_by_truth(witnesses, on, off)
            met |= sum(clue for clue, *_ in witnesses) - sum(c for c, *_ in (*liars, *unsure))
        return Progress(met)


def sorted_by_truth(
    witnesses: list[Witness], on: Bitboard, off: Bitboard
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


def _if_true(number: int, cells: Bitboard, on: Bitboard, off: Bitboard) -> tuple[int, int]:
    blank = cells & ~(on | off)
    if (cells & on).bit_count() == number:
        return 0, blank
    return (blank, 0) if (cells & ~off).bit_count() == number else (0, 0)


class WhoeverLies(Deducer):
    """Supposes each clue of a room the liar in turn, and keeps what all the cases agree on."""

    techniques = (WHOEVER_LIES,)
    in_search = False

    def __init__(self, rule: OneLiar) -> None:
        super().__init__(rule.puzzle)
        self.rooms = rule.rooms

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for scope, _, witnesses in self.rooms.touching(changed):
            liars, unsure = sorted_by_truth(witnesses, on, off)
            if liars or len(unsure) < 2:
                continue
            shade = clear = scope & ~(on | off)
            possible = False
            for liar in unsure:
                if case := self._case([other for other in unsure if other is not liar], on, off):
                    shade, clear, possible = shade & case[0], clear & case[1], True
            if shade or clear:
                decided, clues = (shade, clear) if possible else (0, 0), sum(w[0] for w in unsure)
                deductions.append(Deduction(*decided, self, WHOEVER_LIES, scope, clues))
        return deductions

    def _case(self, truthful: list[Witness], on: Bitboard, off: Bitboard) -> tuple[int, int] | None:
        new_on = new_off = 0
        for _, number, cells in truthful:
            shade, clear = _if_true(number, cells, on, off)
            new_on |= shade
            new_off |= clear | self.grid.beside(shade)
        return None if new_on & new_off else (new_on, new_off)
