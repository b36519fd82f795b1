"""What a Penpa+ layer shows at each point, whatever genre it may be."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from tapa_engine.formats.penpa.canvas import Canvas, Point, View
from tapa_engine.formats.penpa.payload import ARROWS
from tapa_engine.words.say import Say, Text, all_of, quoted

_WHITE_TEXT, _IN_A_CIRCLE, _ON_A_DISC = (0, 4), 6, (7, 11)
_WITH_AN_ARROW, _TAPA_CLUE = "2", "4"
_DARK = (2, 3, 5, 9)
"""The variants of a shape that are filled with black or grey."""
_FAMILIES = {"circle": "circle", "square": "square", "triup": "triangle", "star": "star"}
_OX = {1: "circle", 2: "triangle", 3: "square", 4: "cross"}
_ARROW_SHAPES = {1: "left", 3: "up", 5: "right", 7: "down"}
_EDGE_ARROWS = ("right", "down", "left", "up", "left", "up", "right", "down")
_UNKNOWN = "?"
"""It stands before Penpa+'s own name for a shape that no genre has."""
_TEXT_TURNS = {"D": 1, "L": 2, "U": 3}


@dataclass
class Drawn:
    """All that is seen at one point."""

    texts: list[str] = field(default_factory=list)
    shapes: list[str] = field(default_factory=list)
    """By name. An arrow has the name of its direction."""
    is_dark: bool = False
    text_view: View = field(default=View())
    """Text stays upright when the board is turned, but can be turned by itself."""

    @property
    def described(self) -> Text:
        return all_of([*map(_shape_name, self.shapes), *map(quoted, self.texts)])


def drawn_points(canvas: Canvas, layer: dict[str, Any]) -> dict[Point, Drawn]:
    points: dict[Point, Drawn] = defaultdict(Drawn)
    for key, (variant, family, *_) in layer.get("symbol", {}).items():
        drawn = points[point_at(canvas, key)]
        drawn.shapes += _shapes(canvas.view, variant, family)
        drawn.is_dark = variant in _DARK and family.partition("_")[0] in ("circle", "square")
    for key, entry in (layer.get("number", {}) | layer.get("numberS", {})).items():
        _add_number(points[point_at(canvas, key)], canvas.view, *entry[:4])
    return {point: drawn for point, drawn in points.items() if drawn.texts or drawn.shapes}


def point_at(canvas: Canvas, key: str) -> Point:
    return canvas.point(int(key.removesuffix("E")))


def _shapes(view: View, variant: Any, name: str) -> list[str]:
    family = name.partition("_")[0]
    if name.startswith("arrow_fouredge"):
        drawn = zip(_EDGE_ARROWS, variant, strict=False)
        return [view.direction(direction) for direction, is_on in drawn if is_on]
    if isinstance(variant, list):
        return [_UNKNOWN + family] if any(variant) else []
    if family in ("ox", "arrow") and not variant:
        return []
    if family == "ox" and variant in _OX:
        return [_OX[variant]]
    if family == "arrow" and variant in _ARROW_SHAPES:
        return [view.direction(_ARROW_SHAPES[variant])]
    if name == "square_LL" and variant in _DARK:
        return ["shading"]
    if family == "star" and not variant:
        return ["cross"]
    return [_FAMILIES.get(family, _UNKNOWN + family)]


def _add_number(
    drawn: Drawn, view: View, value: object, style: int, kind: object = "1", turn: str = ""
) -> None:
    text = str(value).strip()
    if style in _WHITE_TEXT and not drawn.is_dark:
        return
    if style in _ON_A_DISC:
        drawn.shapes.append("disc")
    elif style == _IN_A_CIRCLE:
        drawn.shapes.append("circle")
    if str(kind) == _WITH_AN_ARROW and "_" in text:
        text, _, way = text.partition("_")
        is_straight = int(way) < len(ARROWS)
        drawn.shapes.append(view.direction(ARROWS[int(way)]) if is_straight else "diagonal")
    if turns := _TEXT_TURNS.get(turn, 0):
        drawn.text_view = View(turns)
        if "6" in text or "9" in text:
            drawn.shapes.append("turned")  # Either digit could be the other.
    if str(kind) == _TAPA_CLUE:
        text = ",".join(text.replace(" ", ""))
    if text:
        drawn.texts.append(text)


def _shape_name(shape: str) -> Text:
    if shape.startswith(_UNKNOWN):
        return Say("formats.penpa-other-shape", name=quoted(shape.removeprefix(_UNKNOWN)))
    return Say(f"formats.penpa-shape.{shape}")
