"""Completes the rules' sentences, with the parts that all of them may use.

| Field | Is |
|---|---|
| `result` | What the step decides, as a clause: "R1C1 is shaded" |
| `conclusion` | The same as a sentence, after one that has counted `ways` |
| `it` | The cells that the step decides |
| `clue`, `at` | Its clue, as in "the 3 at R2C5", and the cells of its clues |
| `cells`, `first`, `last` | Its `cells`, and the names of the first and the last of them |
| `square`, `line`, `span`, `island` | Its `cells` by their shape: "the tinted square" |
| `nearest` | The name of the one among them that is nearest to what it decides |
| `n`, `size`, `ways` | Its `number`: bare, as "3 cells", and as "3 ways" |
| `detail` | Its `detail`, if that is a text |
| `same`, `other`, `area` | The colour that the rule is about, the other one, and its region |

Any other field is a term, such as `shaded` or `wall`, which a genre may replace with its own.
"""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard, bits, highest, lowest
from tapa_engine.board.naming import cells, clue, colours, names, span
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.options import HasOptions
from tapa_engine.rules.protocol import Deducer, Deduction, Rule
from tapa_engine.words.say import Say, Text, Within, all_of

_SHAPES = ("square", "line", "span", "island")


class Voice:
    def __init__(self, puzzle: Puzzle, rules: Sequence[Rule] = ()) -> None:
        self.puzzle, self.grid = puzzle, puzzle.grid
        self._with_options = [rule for rule in rules if isinstance(rule, HasOptions)]

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Text:
        """Why a deduction holds, or what the contradiction is, in terms of these very cells."""
        return self._completed(found.source.sentence(found, on, off), found)

    def listing(self, subject: Subject, source: Deducer, decided: Marks | None = None) -> Text:
        """What the candidates of a subject are."""
        shade, clear = decided or Marks()
        found = source.decides(
            subject.technique,
            shade=shade,
            clear=clear,
            clues=subject.clues,
            cells=subject.cells,
            number=len(subject.candidates),
            detail=subject.detail,
        )
        inner = (
            self._completed(subject.builds_on.entry("cases"), found) if subject.builds_on else ""
        )
        return self._completed(subject.technique.entry("cases", listing=inner), found)

    def about(self, text: Text, shaded: bool = True) -> Text:
        """A text in the genre's own terms, for a rule that is about one colour."""
        if type(text) is Say:
            text = Say(text.id, **_colour_terms(shaded) | text.parts)
        return Within(text, self.puzzle.genre)

    def outcome(self, on: Bitboard, off: Bitboard) -> Text:
        """What marks say, as a clause: "R1C1 and R1C2 are shaded", or "R1C1 holds a 2"."""
        statements = [
            rule.statement(variable, bool(variable & on))
            for rule in self._with_options
            for variable in bits((on | off) & rule.layers)
        ]
        said = all_of(statements) if statements else colours(self.grid, Marks(on, off))
        return Within(said, self.puzzle.genre)

    def _completed(self, said: Say, found: Deduction) -> Text:
        grid, result = self.grid, self.outcome(found.shade, found.clear)
        subject = grid.flattened(found.cells)
        parts: dict[str, Text] = {
            "result": result,
            "conclusion": Say(_conclusion(found.number), result=result),
            "it": cells(grid, grid.flattened(found.decided)),
            "clue": clue(self.puzzle, found.clues),
            "at": names(grid, found.clues),
            "cells": cells(grid, subject),
            "first": names(grid, lowest(found.cells)),
            "last": names(grid, highest(found.cells)),
            **{shape: span(f"words.{shape}", grid, subject) for shape in _SHAPES},
            "nearest": names(grid, self._nearest(subject, grid.flattened(found.decided))),
            "n": found.number,
            "size": Say("words.cells", count=found.number),
            "ways": Say("words.ways", count=found.number),
            "detail": found.detail,
        }
        return self.about(Say(said.id, **parts | said.parts), found.source.shaded)

    def _nearest(self, among: Bitboard, to: Bitboard) -> Bitboard:
        while to and among and not to & among:
            to |= self.grid.beside(to)
        return lowest(to & among or among)


def _conclusion(ways: int) -> str:
    if ways == 1:
        return "words.so"
    return "words.in-both" if ways == 2 else "words.in-all"


def _colour_terms(shaded: bool) -> dict[str, Text]:
    same, other = ("shaded", "white") if shaded else ("white", "shaded")
    area = "term.wall" if shaded else "term.white_area"
    return {"same": Say(f"term.{same}"), "other": Say(f"term.{other}"), "area": Say(area)}
