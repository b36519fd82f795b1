"""What Tapa's variants have in common."""

from collections.abc import Callable
from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.formats.tapa_notation import TapaNotation
from tapa_engine.genre import Genre
from tapa_engine.genres import tapa
from tapa_engine.guide import Guide
from tapa_engine.making.ring_setter import RingSetter
from tapa_engine.rules.base import Rule


def variant(
    identifier: str,
    rule: str,
    extra_rules: Callable[[Puzzle], list[Rule]],
    setter: type[RingSetter],
    *,
    summary: str,
    example: str,
    tip: str,
) -> Genre:
    """Tapa with one more line of rules. `dataclasses.replace` changes anything else."""
    return replace(
        tapa.GENRE,
        id=identifier,
        summary=summary,
        rules_text=(*tapa.GENRE.rules_text, rule),
        rules=lambda puzzle: [*tapa.rules(puzzle), *extra_rules(puzzle)],
        setter=setter,
        guide=Guide(
            f"{identifier}/{example}",
            tapa.GENRE.guide.lessons,
            (tip, "Every Tapa technique still works, so learn plain Tapa first."),
        ),
        sizes=(6, 7, 8, 9, 10),
        difficulties=(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD),
        daily_recipe=None,
        base=tapa.GENRE.id,
        generated_sides=(),
        fewest_steps=2,
        on_puzz_link=False,
        has_pzprv3=False,
    )


def without_hidden_entries(genre: Genre) -> Genre:
    """For a variant whose rule needs every number of a clue."""
    rules_text = tuple(rule.partition(" A ? ")[0] for rule in genre.rules_text)
    return replace(genre, rules_text=rules_text, notation=TapaNotation(hidden=""))
