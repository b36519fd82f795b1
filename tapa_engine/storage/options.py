"""The player's settings."""

from dataclasses import asdict, dataclass

from tapa_engine.errors import PuzzleError
from tapa_engine.storage.records import Store, read_record, replace_record

OPTIONS = "tapa:options"


@dataclass(frozen=True)
class Options:
    theme: str = "system"
    language: str = ""
    """With none, the browser's."""
    timer: bool = True
    colour_pieces: bool = False
    flag_pools: bool = False
    nudge: bool = False
    cycle: bool = False
    automatic_dots: bool = False
    clue_colours: bool = True
    notes: bool = False
    equal_numbers: bool = False
    forced: bool = True
    """Whether the editor shows what logic forces."""
    size: int = 8
    width: int = 0
    """The width of an oblong board, whose height is `size`."""
    difficulty: str = "easy"
    style: str = ""

    @classmethod
    def load(cls, store: Store) -> "Options":
        try:
            record = read_record(store.get(OPTIONS) or "")
        except PuzzleError:
            return cls()
        defaults = asdict(cls())
        return cls(**{n: record[n] for n in defaults if type(record.get(n)) is type(defaults[n])})

    def save(self, store: Store) -> None:
        replace_record(store, OPTIONS, **asdict(self))
