"""What Tapa's variants have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres import tapa
from tapa_engine.genres.tapa.guide import GUIDE
from tapa_engine.genres.tapa.notation import TapaNotation
from tapa_engine.genres.tapa.ring import RingClues
from tapa_engine.guide import Guide
from tapa_engine.recipe import Recipe
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.technique import Technique


def variant(
    identifier: str,
    name: str,
    rule: str,
    extra_rules: Callable[[Puzzle], list[Rule]],
    recipe: Recipe,
    *,
    summary: str,
    example: str,
    tip: str,
    lessons: str,
    never: Sequence[Technique] = (),
) -> Genre:
    """Tapa with one more line of rules. `dataclasses.replace` changes anything else."""
    tips = tip, "Every Tapa technique still works, so learn plain Tapa first."
    return Genre(
        id=identifier,
        name=name,
        rules=lambda puzzle: [
            *tapa.rules(puzzle, RingClues(puzzle, never=never)),
            *extra_rules(puzzle),
        ],
        notation=TapaNotation(),
        glances=False,
        base=tapa.GENRE,
        making=Making(recipe),
        guide=Guide(summary, (*GUIDE.rules, rule), GUIDE.heading, example, tips, lessons),
    )


def without_hidden_entries(genre: Genre) -> Genre:
    """For a variant whose rule needs every number of a clue."""
    rules = tuple(rule.partition(" A ? ")[0] for rule in genre.guide.rules)
    return replace(genre, guide=genre.guide._replace(rules=rules), notation=TapaNotation(hidden=""))
