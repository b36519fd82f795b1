"""What aims and styles measure in a sketch."""

from functools import cache

from tapa_engine.recipe import Sketch, Trait

Count = tuple[int, int]


def clues(sketch: Sketch) -> Count:
    return len(sketch.puzzle.clues), _area(sketch)


def crowding(sketch: Sketch) -> Count:
    """The same count as `clues`, for a firm limit beside that aim."""
    return clues(sketch)


def shading(sketch: Sketch) -> Count:
    return (sketch.answer & sketch.puzzle.grid.cells).bit_count(), _area(sketch)


def blank_clues(sketch: Sketch) -> Count:
    placed = sketch.puzzle.clues
    return sum(clue[0] is None for _, clue in placed), len(placed)


def mean_number(sketch: Sketch) -> Count:
    """As a percentage, so 250 is a mean of 2.5."""
    entries = _numbers(sketch)
    return sum(entries), len(entries)


def largest_number(sketch: Sketch) -> Count:
    return max(_numbers(sketch), default=0), 100


def stated_numbers(sketch: Sketch) -> Count:
    return len(_numbers(sketch)), _area(sketch)


@cache
def numbers(least: int, most: int = 10_000) -> Trait:
    def within(sketch: Sketch) -> Count:
        entries = _numbers(sketch)
        return sum(least <= number <= most for number in entries), len(entries)

    return within


zeros, ones = numbers(0, 0), numbers(1, 1)


def rooms(sketch: Sketch) -> Count:
    return len(sketch.puzzle.rooms), _area(sketch)


def largest_room(sketch: Sketch) -> Count:
    """As a share of the board, or of a hundred cells if it has more."""
    return max(map(int.bit_count, sketch.puzzle.rooms)), min(100, _area(sketch))


@cache
def rooms_up_to(size: int) -> Trait:
    def small(sketch: Sketch) -> Count:
        sizes = map(int.bit_count, sketch.puzzle.rooms)
        return sum(each <= size for each in sizes), len(sketch.puzzle.rooms)

    return small


def _numbers(sketch: Sketch) -> list[int]:
    return [entry for _, clue in sketch.puzzle.clues for entry in clue if type(entry) is int]


def _area(sketch: Sketch) -> int:
    return sketch.puzzle.rows * sketch.puzzle.cols


@cache
def rooms_over(size: int) -> Trait:
    """The cells by which rooms exceed a size."""
    return lambda sketch: (
        sum(max(0, room.bit_count() - size) for room in sketch.puzzle.rooms),
        100,
    )
