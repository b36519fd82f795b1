"""What Tapa's variants have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres import tapa
from tapa_engine.genres.tapa.notation import TapaNotation
from tapa_engine.genres.tapa.ring import RingClues
from tapa_engine.recipe import Recipe
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.catalogues import PACKAGES

PACKAGES["tapa-variants"] = __name__


def variant(
    identifier: str,
    extra_rules: Callable[[Puzzle], list[Rule]],
    recipe: Recipe,
    *,
    ratings: tuple[float, float],
    example: str,
    never: Sequence[Technique] = (),
) -> Genre:
    """Tapa with one more line of rules. `dataclasses.replace` changes anything else."""
    return replace(
        tapa.GENRE,
        id=identifier,
        rules=lambda puzzle: [
            *tapa.rules(puzzle, RingClues(puzzle, never=never)),
            *extra_rules(puzzle),
        ],
        notation=TapaNotation(),
        base=tapa.GENRE,
        making=Making(recipe, ratings=ratings),
        example=example,
    )


def without_hidden_entries(genre: Genre) -> Genre:
    """The genre with no ? clues, for a variant whose rule needs every number of a clue."""
    return replace(genre, notation=TapaNotation(hidden=""))
