"""Nurimisaki."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.genres.nurimisaki.capes import Capes, OnlyCirclesAreCapes
from tapa_engine.genres.nurimisaki.recipe import RECIPE
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


def landscape(puzzle: Puzzle) -> list[Rule]:
    """The rules that need no clues."""
    return [NoPools(puzzle), NoPools(puzzle, shaded=False), Routed(puzzle, shaded=False)]


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Capes(puzzle), OnlyCirclesAreCapes(puzzle), *landscape(puzzle)]


GENRE = Genre(
    id="nurimisaki",
    rules=rules,
    notation=Notation(numbers=numbers_from(2), hidden="?o", frame="circle", host=PUZZ_LINK),
    making=Making.in_full(replace(RECIPE, answer_rules=landscape), ratings=(2.0, 2.5)),
    heading=WHITES,
    example="6/6/l3g.g3p3j.o",
)
