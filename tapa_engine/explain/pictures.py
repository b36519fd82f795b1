"""What the picture of a hint points out, so that its caption can point too."""

from collections import Counter

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.explain.arguments import Argument
from tapa_engine.words.say import Picture, Text, Within


def captioned(puzzle: Puzzle, argument: Argument) -> Text:
    """An argument's sentence for someone who sees its picture."""
    picture = picture_of(
        puzzle,
        marked=puzzle.grid.flattened(argument.decided.known),
        ringed=argument.clues | argument.near_misses,
        tinted=argument.area,
        outlined=argument.basis,
    )
    return Within(argument.sentence, picture=picture)


def picture_of(
    puzzle: Puzzle,
    *,
    marked: Bitboard = 0,
    ringed: Bitboard = 0,
    tinted: Bitboard = 0,
    outlined: Bitboard = 0,
) -> Picture:
    """A caption points at cells only if they are all that is shown in that way.

    A ringed clue can also be told from the others by its number.
    """
    clues = {at: clue for at, clue in puzzle.clues if puzzle.grid.bit(*at) & ringed}
    alike = Counter(clues.values())
    distinct = {puzzle.grid.bit(*at) for at, clue in clues.items() if alike[clue] == 1}
    is_a_room = marked in puzzle.rooms
    picture = {
        "marked": {marked},
        "marked-room": set(bits(marked)) if is_a_room else set(),
        "ringed": {ringed, *distinct},
        "tinted": {tinted},
        "outlined": {outlined},
    }
    return {look: sets - {0} for look, sets in picture.items()}
