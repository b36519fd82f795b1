"""Numbers count their shaded neighbours, but exactly one in each room is wrong."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bit, Bitboard, bits, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.drafts import InDrafts, LimitsGivens
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Pace, Pattern, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

TELLS_THE_TRUTH = Technique("usoone.tells-the-truth", EASY, order=20)
MUST_LIE = Technique("usoone.must-lie", EASY, order=25)
WHOEVER_LIES = Technique("usoone.whoever-lies", MEDIUM, order=5)

Claim = tuple[Bit, int, Bitboard]
"""A clue's cell, its number, and its neighbours."""


class OneLiar(Rule, GivesFeedback, InDrafts, LimitsGivens):
    """The rule that exactly one number in each room is wrong.

    Its medium technique takes for granted that shaded cells never touch.
    """

    needs_every_clue = True
    techniques = (TELLS_THE_TRUTH, MUST_LIE)
    name = "one liar"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        grid, numbers = self.grid, puzzle.numbers
        clues = grid.mask(numbers)
        rooms: list[tuple[Bitboard, Bitboard, list[Claim]]] = []
        for room in puzzle.rooms:
            inside = bits(room & clues)
            claims = [(bit, numbers[grid.cell(bit)], grid.beside(bit)) for bit in inside]
            rooms.append((grid.beside(room & clues), room, claims))
        self.rooms = Batches(rooms)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        numbers = self.puzzle.numbers
        for room in self.puzzle.rooms:
            cells = self.grid.cells_of(room)
            clues = [cell for cell in cells if cell in numbers]
            liars = [
                c for c in clues if len(board.shaded.intersection(neighbours(c))) != numbers[c]
            ]
            if len(liars) != 1:
                sentence = Say("usoone.liars", room=naming.room(self.grid, room), count=len(liars))
                yield Breach(self.name, sentence, tuple(liars or clues or cells))

    def impossible_givens(self) -> Iterator[Breach]:
        for _, room, claims in self.rooms.items:
            if not claims:
                sentence = Say("usoone.no-number")
                yield Breach(self.name, sentence, self.grid.cells_of(room))

    def deducers(self) -> Sequence[Deducer]:
        return self, WhoeverLies(self)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for scope, room, claims in self.rooms.touching(changed):
            liars, unsure = sorted_by_truth(claims, on, off)
            if len(liars) > 1:
                lying = union(clue for clue, _ in liars)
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
                                basis=proof | (cells & (off if shade else on)),
                                clues=clue,
                                cells=liar,
                            )
                        )
            elif not unsure:
                deductions.append(
                    self.contradiction(MUST_LIE, basis=scope, clues=clues_of(claims), cells=room)
                )
            elif len(unsure) == 1:
                clue, number, cells = unsure[0]
                if (cells & ~(on | off)).bit_count() == 1:
                    # The last cell takes the opposite of the mark that would make the clue true.
                    clear, shade = _if_true(number, cells, on, off)
                    deductions.append(
                        self.decides(MUST_LIE, shade=shade, clear=clear, basis=scope, clues=clue)
                    )
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is TELLS_THE_TRUTH:
            return found.said(liar=naming.clue(self.puzzle, found.cells))
        if found.is_contradiction:
            return found.said(room=naming.room(self.grid, found.cells))
        return found.said()

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        """A clue shows as met when it is surely true."""
        met = 0
        for _, _, claims in self.rooms.items:
            liars, unsure = sorted_by_truth(claims, on, off)
            lying = union(clue for clue, _ in liars)
            met |= clues_of(claims) & ~lying & ~clues_of(unsure)
        return Progress(met)


def clues_of(claims: list[Claim]) -> Bitboard:
    """The cells in which some clues stand."""
    return union(clue for clue, _, _ in claims)


def sorted_by_truth(
    claims: list[Claim], on: Bitboard, off: Bitboard
) -> tuple[list[tuple[Bit, Bitboard]], list[Claim]]:
    """The clues that surely lie, each with the marks that show it, and those that yet might."""
    liars, unsure = [], []
    for claim in claims:
        clue, number, cells = claim
        least, most = (cells & on).bit_count(), (cells & ~off).bit_count()
        if number < least:
            liars.append((clue, cells & on))
        elif number > most:
            liars.append((clue, cells & off))
        elif least < most:
            unsure.append(claim)
    return liars, unsure


def _if_true(number: int, cells: Bitboard, on: Bitboard, off: Bitboard) -> Pattern:
    """What a clue decides at once if it is true."""
    blank = cells & ~(on | off)
    if (cells & on).bit_count() == number:
        return 0, blank
    return (blank, 0) if (cells & ~off).bit_count() == number else (0, 0)


class WhoeverLies(Deducer):
    """What holds whichever of a room's clues is the liar."""

    techniques = (WHOEVER_LIES,)
    pace = Pace.NEVER

    def __init__(self, rule: OneLiar) -> None:
        super().__init__(rule.puzzle)
        self.rooms = rule.rooms

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for scope, _, claims in self.rooms.touching(changed):
            liars, unsure = sorted_by_truth(claims, on, off)
            if liars or len(unsure) < 2:
                continue
            shade = clear = scope & ~(on | off)
            possible = False
            for liar in unsure:
                if case := self._case([other for other in unsure if other is not liar], on, off):
                    shade, clear, possible = shade & case[0], clear & case[1], True
            if not (shade or clear):
                continue
            if not possible:
                shade = clear = 0  # A contradiction.
            clues = clues_of(unsure)
            deductions.append(
                self.decides(WHOEVER_LIES, shade=shade, clear=clear, basis=scope, clues=clues)
            )
        return deductions

    def _case(self, truthful: list[Claim], on: Bitboard, off: Bitboard) -> Pattern | None:
        """What some clues decide if all are true, or None if they clash."""
        new_on = new_off = 0
        for _, number, cells in truthful:
            shade, clear = _if_true(number, cells, on, off)
            new_on |= shade
            new_off |= clear | self.grid.beside(shade)
        return None if new_on & new_off else (new_on, new_off)
