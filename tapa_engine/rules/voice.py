"""Fills the techniques' templates with one board's cells and one genre's nouns."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tapa_engine.board.grid import Bitboard, bits, lowest
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.rules.protocol import Deducer, Deduction, Rule, Subject
from tapa_engine.wording import capitalised, clue_name, counted, listed, names, ways


class Words(NamedTuple):
    """A genre's own nouns. Each is a field of every template."""

    shaded: str = "shaded"
    white: str = "white"
    shaded_cell: str = "shaded cell"
    shading: str = "shading"
    shade: str = "shade"
    wall: str = "wall"
    plurals: tuple[str, str] | None = None
    """For `shaded` and `white` after "are", if those differ."""
    reminder: str = ""
    """What a try takes for granted between its steps, if a player might not."""

    def nouns(self, shaded: bool = True) -> dict[str, Any]:
        """With `same`, `other` and `area`, for a rule that is about one colour."""
        same, other = (self.shaded, self.white) if shaded else (self.white, self.shaded)
        area = self.wall if shaded else f"{self.white} area"
        return self._asdict() | {"same": same, "other": other, "area": area}


FILLED = Words("filled", "empty", "filled cell", "filled cells", "fill", "group")


class Cells(NamedTuple):
    """As a field: cells to be named."""

    mask: Bitboard


class Voice:
    def __init__(
        self, puzzle: Puzzle, words: Words | None = None, rules: Sequence[Rule] = ()
    ) -> None:
        self.puzzle, self.grid = puzzle, puzzle.grid
        self.words = words or Words()
        self._rules = [rule for rule in rules if rule.layers]

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> str:
        """Why a deduction holds, or what the contradiction is, in terms of these very cells."""
        template, own = found.source.template(found, on, off), found.source.fields(found, on, off)
        return self._said(template, found, own, found.decided)

    def listing(self, subject: Subject, source: Deducer, decided: Bitboard = 0) -> str:
        """What a subject's candidates are, as a clause."""
        technique, candidates, basis, clues, cells, detail = subject
        found = Deduction(0, 0, source, technique, basis, clues, cells, len(candidates), detail)
        count = "only one way" if len(candidates) == 1 else f"{len(candidates)} ways"
        return self._said(technique.step, found, {"count": count}, decided)

    def _said(
        self, template: str, found: Deduction, own: Mapping[str, object], decided: Bitboard
    ) -> str:
        """A line is named by its ends, and a group by its cell nearest to what is decided."""
        if decided and found.cells and "{first}" in template and "{last}" not in template:
            near = self.grid.flattened(decided)
            while not near & self.grid.flattened(found.cells):
                near |= self.grid.beside(near)
            own = {"first": Cells(lowest(near & self.grid.flattened(found.cells))), **own}
        return capitalised(template.format_map(_Fields(self, found, own)))

    def filled(self, template: str, shaded: bool = True) -> str:
        return capitalised(template.format_map(self.words.nouns(shaded)))

    def outcome(self, on: Bitboard, off: Bitboard) -> str:
        """What marks say: "R1C1 and R1C2 are shaded, and R2C1 is white", or "R1C1 holds a 2"."""
        options = [
            rule.statement(bit, bool(bit & on))
            for rule in self._rules
            for bit in bits((on | off) & rule.layers)
        ]
        singulars = self.words.shaded, self.words.white
        colours = zip((on, off), singulars, self.words.plurals or singulars, strict=True)
        return listed(options) or ", and ".join(
            f"{names(self.grid, cells)} " + (f"are {many}" if cells & cells - 1 else f"is {one}")
            for mask, one, many in colours
            if (cells := mask & self.grid.cells)
        )


class _Fields(dict[str, object]):
    """The fields that every template may use, each worked out only if it does."""

    def __init__(self, voice: Voice, found: Deduction, own: Mapping[str, object]) -> None:
        super().__init__(voice.words.nouns(found.source.shaded))
        self._voice, self._found, self._own = voice, found, own

    def __missing__(self, name: str) -> object:
        value = self._own[name] if name in self._own else self._shared(name)
        if isinstance(value, Marks):
            return self._voice.outcome(*value)
        return names(self._voice.grid, value.mask) if isinstance(value, Cells) else value

    def _shared(self, name: str) -> object:
        found = self._found
        if name == "clue":
            return clue_name(self._voice.puzzle, found.clues)
        return {
            "result": Marks(found.shade, found.clear),
            "it": Cells(found.decided),
            "at": Cells(found.clues),
            "cells": Cells(found.cells),
            "first": Cells(lowest(found.cells)),
            "last": Cells(1 << found.cells.bit_length() >> 1),
            "n": found.number,
            "size": counted(found.number, "cell"),
            "ways": ways(found.number),
            "detail": found.detail,
        }[name]
