"""The cases of one clue whose truth is known, and of a whole room's clues."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Grid, bits
from tapa_engine.genres.usoone.liars import Claim, OneLiar, clues_of, sorted_by_truth
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import Lister, at_most, is_a_try
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Deducer, Pattern
from tapa_engine.rules.technique import by_cases
from tapa_engine.words.say import Say, Text

KNOWN_CLUE = by_cases("usoone.true-or-false-clue")
CLUES_AT_ODDS = by_cases("usoone.clues-at-odds")
ONE_LIAR_EACH_WAY = by_cases("usoone.room-with-one-liar")
MOST_BLANKS = 9


class Testimony(Lister, ListsCases):
    """The ways to shade round a room's clues, given that shaded cells never touch."""

    case_techniques = (KNOWN_CLUE, CLUES_AT_ODDS, ONE_LIAR_EACH_WAY)

    def __init__(self, rule: OneLiar) -> None:
        super().__init__(rule.puzzle)
        self.rooms = rule.rooms

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for scope, _, claims in self.rooms.items:
            for subject in self._of_room(scope, claims, on, off, most):
                ways = subject.candidates
                if 0 < len(ways) <= most and not is_a_try(ways, ~(on | off)):
                    yield subject

    def _of_room(
        self, scope: Bitboard, claims: list[Claim], on: Bitboard, off: Bitboard, most: int
    ) -> Iterator[Subject]:
        grid = self.grid
        liars, unsure = sorted_by_truth(claims, on, off)
        if liars:
            liar, proof = liars[0]
            liar_at = naming.cell_name(grid.cell(liar))
            for claim in unsure:
                clue, _, cells = claim
                ways = list(_ways(grid, [claim], 0, on, off))
                name = Say("usoone.true-clue", clue=self._name(claim), liar=liar_at)
                yield Subject(KNOWN_CLUE, ways, basis=proof | cells, clues=clue, detail=name)
        elif len(unsure) == 1:
            ways = list(_ways(grid, unsure, 1, on, off))
            name = Say("usoone.lying-clue", clue=self._name(unsure[0]))
            yield Subject(KNOWN_CLUE, ways, basis=scope, clues=clues_of(unsure), detail=name)
        elif unsure:
            yield from self._at_odds(unsure, on, off)
            if (scope & ~(on | off)).bit_count() <= MOST_BLANKS:
                listed = at_most(most, _ways(grid, unsure, 1, on, off))
                yield Subject(ONE_LIAR_EACH_WAY, listed, basis=scope, clues=clues_of(unsure))

    def _at_odds(self, unsure: list[Claim], on: Bitboard, off: Bitboard) -> Iterator[Subject]:
        """The cases of the other clues, once two are found that cannot both be true."""
        if len(unsure) <= 2:
            return
        grid = self.grid
        for pair in combinations(unsure, 2):
            (first, _, ours), (second, _, theirs) = pair
            if grid.around(ours) & theirs and not any(_ways(grid, pair, 0, on, off)):
                for claim in (each for each in unsure if each not in pair):
                    clue, _, cells = claim
                    ways = list(_ways(grid, [claim], 0, on, off))
                    yield Subject(
                        CLUES_AT_ODDS,
                        ways,
                        basis=ours | theirs | cells,
                        clues=first | second | clue,
                        cells=first | second,
                        detail=self._name(claim),
                    )
                return

    def _name(self, claim: Claim) -> Text:
        clue, number, _ = claim
        return naming.placed_clue(self.grid, self.grid.cell(clue), (number,))


class OneLiarByCases(OneLiar):
    """The rule, together with its reasoning by cases."""

    def deducers(self) -> Sequence[Deducer]:
        testimony = Testimony(self)
        return *super().deducers(), testimony, TwoAtOnce(testimony)


def _ways(
    grid: Grid, claims: Sequence[Claim], liars: int, on: Bitboard, off: Bitboard
) -> Iterator[Pattern]:
    """The shadings of the blank cells round some clues that make so many of them wrong."""
    blank = 0
    for _, _, cells in claims:
        blank |= cells & ~(on | off)
    shadings = [0]
    for cell in bits(blank):
        beside = grid.beside(cell)
        shadings += [shading | cell for shading in shadings if not shading & beside]
    for shading in shadings:
        shaded = on | shading
        if sum((cells & shaded).bit_count() != n for _, n, cells in claims) == liars:
            yield shading, blank ^ shading
