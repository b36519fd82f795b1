"""An independent solver in clingo. It shares nothing with the engine but the `Puzzle` value."""

from functools import cache
from itertools import permutations, product
from pathlib import Path

import clingo

from tapa_engine import Puzzle

_RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
_ENCODINGS = Path(__file__).with_name("tapa.lp")


def has_encoding(puzzle: Puzzle) -> bool:
    return puzzle.genre.partition("-")[0] == "tapa"


def oracle_answers(puzzle: Puzzle, most: int = 2) -> list[tuple[str, ...]]:
    """Up to `most` answers; 0 asks for all."""
    kinds = {clue: kind for kind, clue in enumerate({clue for _, clue in puzzle.clues})}
    facts = [f"offset({down},{right})." for down, right in _RING]
    facts += [f"clue({row},{col},{kinds[clue]})." for (row, col), clue in puzzle.clues]
    facts += [f'genre("{puzzle.genre}").', f"pivot({puzzle.pivot})."]
    for clue, kind in kinds.items():
        facts += [
            f"entry({kind},{n},{entry})." for n, entry in enumerate(clue) if entry is not None
        ]
        for ring in _rings_allowed(clue):
            name = int(ring, 2)
            facts.append(f"allows({kind},{name}).")
            shaded = (offset for offset, digit in zip(_RING, ring, strict=True) if digit == "1")
            facts += [f"has({name},{down},{right})." for down, right in shaded]
    size = ["-c", f"rows={puzzle.rows}", "-c", f"cols={puzzle.cols}"]
    control = clingo.Control([str(most), "--warn=none", *size])
    control.add("base", [], _ENCODINGS.read_text() + "\n".join(facts))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        return [_rows(puzzle, model) for model in models]


@cache
def _rings_allowed(clue: tuple[int | None, ...]) -> list[str]:
    """Lay the stretches out in every order with every choice of gaps, and turn the result."""
    if clue == (0,):
        return ["0" * 8]
    rings = {"1" * 8} if clue in ((8,), (None,)) else set()
    choices = [range(1, 8) if entry is None else [entry] for entry in clue]
    for lengths in {order for picked in product(*choices) for order in permutations(picked)}:
        for gaps in product(range(1, 9 - sum(lengths)), repeat=len(lengths)):
            ring = "".join("1" * run + "0" * gap for run, gap in zip(lengths, gaps, strict=True))
            if len(ring) == 8:
                rings |= {ring[turn:] + ring[:turn] for turn in range(8)}
    return sorted(rings)


def _rows(puzzle: Puzzle, model: clingo.Model) -> tuple[str, ...]:
    shaded = {tuple(part.number for part in atom.arguments) for atom in model.symbols(shown=True)}
    return tuple(
        "".join("#" if (row, col) in shaded else "." for col in range(puzzle.cols))
        for row in range(puzzle.rows)
    )
