"""Numbers count their shaded neighbours, but exactly one in each room is wrong."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.drafts import InDrafts, LimitsGivens
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Pace, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, counted

TELLS_THE_TRUTH = Technique("usoone.tells-the-truth", EASY, order=20)
MUST_LIE = Technique("usoone.must-lie", EASY, order=25)
WHOEVER_LIES = Technique("usoone.whoever-lies", MEDIUM, order=5)

Witness = tuple[int, int, int]
"""A clue's cell, its number, and its neighbours."""


class OneLiar(Rule, GivesFeedback, InDrafts, LimitsGivens):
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

    def check(self, board: FullBoard) -> Iterator[Breach]:
        numbers = self.puzzle.numbers
        for cells in map(self.grid.cells_of, self.puzzle.rooms):
            clues = [cell for cell in cells if cell in numbers]
            liars = [
                c for c in clues if len(board.shaded.intersection(neighbours(c))) != numbers[c]
            ]
            if len(liars) != 1:
                message = f"The room at {cell_name(cells[0])} has {counted(len(liars), 'liar')}."
                yield Breach(self.name, message, tuple(liars or clues or cells))

    def impossible_givens(self) -> Iterator[Breach]:
        for _, room, witnesses in self.rooms.items:
            if not witnesses:
                message = "the room has no clue with a number, and so cannot have a liar"
                yield Breach(self.name, message, self.grid.cells_of(room))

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
                    self.contradiction(
                        TELLS_THE_TRUTH, basis=first | second, clues=lying, cells=lying
                    )
                )
            elif liars:
                ((liar, proof),) = liars
                for clue, number, cells in unsure:
                    shade, clear = _if_true(number, cells, on, off)
                    if shade or clear:
                        deductions.append(
                            self.decides(
                                TELLS_THE_TRUTH,
                                shade=shade,
                                clear=clear,
                                basis=proof | cells & (off if shade else on),
                                clues=clue,
                                cells=liar,
                            )
                        )
            elif not unsure:
                deductions.append(
                    self.contradiction(
                        MUST_LIE, basis=scope, clues=sum(w[0] for w in witnesses), cells=room
                    )
                )
            elif len(unsure) == 1:
                clue, number, cells = unsure[0]
                if (cells & ~(on | off)).bit_count() == 1:
                    clear, shade = _if_true(number, cells, on, off)
                    deductions.append(
                        self.decides(MUST_LIE, shade=shade, clear=clear, basis=scope, clues=clue)
                    )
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
    pace = Pace.NEVER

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
                deductions.append(
                    self.decides(
                        WHOEVER_LIES, shade=decided[0], clear=decided[1], basis=scope, clues=clues
                    )
                )
        return deductions

    def _case(self, truthful: list[Witness], on: Bitboard, off: Bitboard) -> tuple[int, int] | None:
        new_on = new_off = 0
        for _, number, cells in truthful:
            shade, clear = _if_true(number, cells, on, off)
            new_on |= shade
            new_off |= clear | self.grid.beside(shade)
        return None if new_on & new_off else (new_on, new_off)
