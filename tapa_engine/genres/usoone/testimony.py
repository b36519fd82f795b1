"""The cases of one clue whose truth is known, and of a whole room's clues."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tapa_engine.board.grid import Bitboard, Grid, bits
from tapa_engine.genres.usoone.liars import OneLiar, Witness, sorted_by_truth
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import Lister, at_most, is_a_try
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Deducer, Pattern
from tapa_engine.rules.technique import by_cases
from tapa_engine.wording import names

KNOWN_CLUE = by_cases("usoone.true-or-false-clue")
CLUES_AT_ODDS = by_cases("usoone.clues-at-odds")
ONE_LIAR_EACH_WAY = by_cases("usoone.room-with-one-liar")
MOST_BLANKS = 9


class Testimony(Lister, ListsCases):
    """Takes for granted that shaded cells never touch."""

    case_techniques = (KNOWN_CLUE, CLUES_AT_ODDS, ONE_LIAR_EACH_WAY)

    def __init__(self, rule: OneLiar) -> None:
        super().__init__(rule.puzzle)
        self.rooms = rule.rooms

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for scope, _, witnesses in self.rooms.items:
            for subject in self._of_room(scope, witnesses, on, off, most):
                ways = subject.candidates
                if 0 < len(ways) <= most and not is_a_try(ways, ~(on | off)):
                    yield subject

    def _of_room(
        self, scope: Bitboard, witnesses: list[Witness], on: Bitboard, off: Bitboard, most: int
    ) -> Iterator[Subject]:
        grid = self.grid
        liars, unsure = sorted_by_truth(witnesses, on, off)
        if liars:
            liar, proof = liars[0]
            for witness in unsure:
                ways, name = _ways(grid, [witness], 0, on, off), self._name(witness)
                true = f"{name} (true, as {names(grid, liar)} lies)"
                yield Subject(
                    KNOWN_CLUE, list(ways), basis=proof | witness[2], clues=witness[0], detail=true
                )
        elif len(unsure) == 1:
            ways, false = _ways(grid, unsure, 1, on, off), f"{self._name(unsure[0])} (the liar)"
            yield Subject(KNOWN_CLUE, list(ways), basis=scope, clues=unsure[0][0], detail=false)
        elif unsure:
            yield from self._at_odds(unsure, on, off)
            if (scope & ~(on | off)).bit_count() <= MOST_BLANKS:
                listed = at_most(most, _ways(grid, unsure, 1, on, off))
                yield Subject(
                    ONE_LIAR_EACH_WAY, listed, basis=scope, clues=sum(each[0] for each in unsure)
                )

    def _at_odds(self, unsure: list[Witness], on: Bitboard, off: Bitboard) -> Iterator[Subject]:
        grid = self.grid
        for pair in combinations(unsure, 2) if len(unsure) > 2 else ():
            (first, _, ours), (second, _, theirs) = pair
            if grid.around(ours) & theirs and not any(_ways(grid, pair, 0, on, off)):
                for witness in (each for each in unsure if each not in pair):
                    clue, _, cells = witness

                    ways = list(_ways(grid, [witness], 0, on, off))
                    yield Subject(
                        CLUES_AT_ODDS,
                        ways,
                        basis=ours | theirs | cells,
                        clues=first | second | clue,
                        cells=first | second,
                        detail=self._name(witness),
                    )
                return

    def _name(self, witness: Witness) -> str:
        return f"the {witness[1]} at {names(self.grid, witness[0])}"


class OneLiarByCases(OneLiar):
    def deducers(self) -> Sequence[Deducer]:
        testimony = Testimony(self)
        return *super().deducers(), testimony, TwoAtOnce(testimony)


def _ways(
    grid: Grid, witnesses: Sequence[Witness], liars: int, on: Bitboard, off: Bitboard
) -> Iterator[Pattern]:
    """The shadings of the blank cells round some clues that make so many of them wrong."""
    blank = 0
    for _, _, cells in witnesses:
        blank |= cells & ~(on | off)
    shadings = [0]
    for cell in bits(blank):
        beside = grid.beside(cell)
        shadings += [shading | cell for shading in shadings if not shading & beside]
    for shading in shadings:
        shaded = on | shading
        if sum((cells & shaded).bit_count() != n for _, n, cells in witnesses) == liars:
            yield shading, blank ^ shading
