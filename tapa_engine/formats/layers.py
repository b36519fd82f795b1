"""The layers that a link's body is made of: values in slots, with letters for the gaps between."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from tapa_engine.errors import PuzzleError, quoted

BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"

Value = TypeVar("Value")


class Body:
    """A link's body, read from left to right."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def take(self) -> str:
        if self.position >= len(self.text):
            raise PuzzleError(
                "The link is incomplete: it ends before the board does. "
                "It may have been cut short when it was copied."
            )
        self.position += 1
        return self.text[self.position - 1]

    def refuse(self, token: str) -> PuzzleError:
        place = self.position - len(token) + 1
        return PuzzleError(
            f"The link is damaged: {quoted(token)}, at character {place} after the size, "
            "has no meaning there."
        )


class GapLayer(NamedTuple, Generic[Value]):
    """A two-way codec. `gaps` are the characters for 1, 2, 3 ... empty slots."""

    gaps: str
    read_value: Callable[[str, Body], Value]
    write_value: Callable[[Value], str]

    def read(self, body: Body, slots: int) -> dict[int, Value]:
        values = {}
        slot = 0
        while slot < slots:
            character = body.take()
            if character in self.gaps:
                slot += self.gaps.index(character)
            else:
                values[slot] = self.read_value(character, body)
            slot += 1
        return values

    def write(self, values: Mapping[int, Value], slots: int) -> str:
        tokens = []
        next_slot = 0
        for slot in sorted(values):
            tokens += [self._gap(slot - next_slot), self.write_value(values[slot])]
            next_slot = slot + 1
        return "".join(tokens) + self._gap(slots - next_slot)

    def _gap(self, length: int) -> str:
        whole, rest = divmod(length, len(self.gaps))
        return self.gaps[-1] * whole + (self.gaps[rest - 1] if rest else "")


def read_hex(first: str, body: Body) -> int:
    """One hexadecimal digit, or `-` and two."""
    digits = body.take() + body.take() if first == "-" else first
    if any(digit not in BASE36[:16] for digit in digits):
        raise body.refuse(digits)
    return int(digits, 16)


def write_hex(number: int) -> str:
    return f"{number:x}" if number < 16 else f"-{number:02x}"
