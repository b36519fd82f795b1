"""Uso-one."""

from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import SMALL
from tapa_engine.genre import Genre
from tapa_engine.genres.families import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import Clues
from tapa_engine.making.room_setter import RoomSetter
from tapa_engine.making.scatters import ScatterSetter
from tapa_engine.marking.liars import LiarNotes
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.liars import OneLiar
from tapa_engine.rules.scatter import scatter_rules


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), OneLiar(puzzle), *scatter_rules(puzzle)]


class Setter(RoomSetter, ScatterSetter):
    rectangular = True
    room_size = 6
    clue_percent = 42
    reshape_percent = flip_percent = 20

    def answer_rules(self, board: Puzzle) -> list[Rule]:
        return scatter_rules(board)

    def clues(self, board: Puzzle, answer: int, layout: int, old: Clues) -> Clues | None:
        """Each room gets at least one clue, and keeps its liar if it can."""
        grid, chance = self.grid, self.chance
        clues: dict[Cell, Clue] = {}
        for room in board.rooms:
            if not (inside := room & layout or chance.bit(room & ~answer)):
                return None
            true = {grid.cell(b): ((grid.beside(b) & answer).bit_count(),) for b in bits(inside)}
            lies = {cell: old[cell] for cell in true if old.get(cell, true[cell]) != true[cell]}
            liar = chance.choice(list(lies or true))
            lie = lies.get(liar) or ((true[liar][0] + 1 + chance.below(3)) % 4,)
            clues |= true | {liar: lie}
        return clues


GENRE = Genre(
    id="usoone",
    summary="One number in each room lies.",
    rules_text=(
        f"{SCATTER_RULE} Clue cells stay white.",
        "A number is how many of the four cells beside it are shaded, but in each room exactly one "
        "number is wrong. A ? never lies.",
    ),
    rules=rules,
    notation=ClueNotation(layer=SMALL, numbers=range(5), hidden="?", rooms=True),
    setter=Setter,
    marking=LiarNotes,
    guide=Guide(
        "usoone/6/6/aaaa221j0fo0hcc32acdhcg26cg07d",
        tips=(
            "A number that is larger than its free neighbours is a liar, and so the rest of "
            "its room is true.",
            "A room's only number always lies.",
        ),
    ),
    family=WHITES,
    rarely_hard=True,
    on_puzz_link=True,
)
