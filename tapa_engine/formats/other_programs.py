"""Other programs' ways of writing a grid, each turned into a form of ours."""

import re

from tapa_engine.errors import PuzzleError
from tapa_engine.registry import Registry, spelling
from tapa_engine.words.say import Say, quoted

_SECTION = re.compile(r"\[?([a-z]{3,20})\]?", re.IGNORECASE)
_GRIDS = ("clabels", "rlabels", "problem", "areas")
_OTHER_SECTIONS = ("begin", "solution", "moves", "end")
_JANKO_NAMES = {
    "airando": "island",
    "nurimusaki": "nurimisaki",
    "tapa1ton": "tapa-1n",
    "tapayinyang": "tapa-bw",
    "yajisan": "yajikazu",
}
_SINGLES = re.compile(r"(?:\S*#)?([0-9]{1,3})x([0-9]{1,3})(?:d[a-z])?(?::|%3A)([0-9a-z]+)")


def from_janko(text: str, genres: Registry) -> str | None:
    """A file of janko.at as grid text. It has keyword lines, and then grids under headings."""
    sections: dict[str, list[str]] = {"": []}
    lines = sections[""]
    for line in filter(None, map(str.strip, text.split("\n"))):
        heading = _SECTION.fullmatch(line)
        if heading and (name := heading[1].lower()) in (*_GRIDS, *_OTHER_SECTIONS):
            if name in sections and name in _GRIDS:
                raise PuzzleError(Say("formats.section-twice", section=quoted(name)))
            lines = sections.setdefault(name, [])
        else:
            lines.append(line)
    pairs = (line.split(maxsplit=1) for line in sections[""] + sections.get("begin", []))
    keywords = {pair[0].lower(): pair[-1] for pair in pairs}
    if "puzzle" not in keywords or not sections.keys() & {"problem", "areas", "solution"}:
        return None
    if not sections.keys() & {"problem", "areas"}:
        raise PuzzleError(Say("formats.solution-only"))
    if "variant" in keywords:
        raise PuzzleError(Say("formats.unknown-variant", variant=quoted(keywords["variant"])))
    genre = genres.find(_JANKO_NAMES.get(spelling(keywords["puzzle"]), keywords["puzzle"]))
    if genre.notation.frame and 0 not in genre.notation.numbers:  # There a 0 is an empty frame.
        bare = genre.notation.hidden[:1]
        sections["problem"] = [re.sub(r"\b0\b", bare, row) for row in sections.get("problem", ())]
    if "areas" in sections and not genre.notation.signs:
        sections.pop("problem", None)
    size = [keywords.get(name) or keywords.get("size", "") for name in ("rows", "cols")]
    grids = (line for name in _GRIDS for line in sections.get(name, ()))
    return "\n".join([genre.id, " ".join(size), *grids])


def from_singles(text: str) -> str | None:
    """A game id of Singles, in Simon Tatham's collection, as a link to that Hitori."""
    if not (found := _SINGLES.fullmatch(text.strip())):
        return None
    cols, rows, cells = int(found[1]), int(found[2]), found[3]
    if len(cells) != rows * cols or not all(0 < int(c, 36) <= max(rows, cols) for c in cells):
        raise PuzzleError(
            Say(
                "formats.singles-incomplete",
                cols=cols,
                rows=rows,
                cells=rows * cols,
                largest=max(rows, cols),
            )
        )
    return f"hitori/{cols}/{rows}/{cells}"
