"""The words round a grid: telling them from cells, and finding the genre that they name."""

import re
from functools import cache
from itertools import takewhile

from tapa_engine.registry import Registry

_HEADER_LINES = 10
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_SPREADSHEET_SLIP = re.compile(
    rf"#[^\W\d][\w/]+[!?]?|^\d{{1,2}}[-./] ?[^\W\d_]{{3,4}}\.?$"
    r"|\b(?i:err:\d+|error|tbd|true|false|null|none|nan|n/a|[ap]m)\b"
    rf"|(?i:\d+\W{{0,2}}(?:{_MONTHS})[a-z]*|\b(?:{_MONTHS})[a-z]*\W{{1,2}}\d+)"
)
"""What a spreadsheet puts in place of a clue: an error, or a date."""
_NUMBER_OR_CREDIT = re.compile(r"(?i)(no\.? ?|#)\d+|(©|\(c\)) ?\d*")
_BYLINE = re.compile(r"(?i)\b(by|author|setter)\b.*")
_ABOUT_ANOTHER = {"like", "unlike", "than", "not", "more", "also"}
_EVERYDAY_WORDS = {"canal", "creek", "curving", "island", "oases", "oasis", "stitches"}
_ABOUT_A_PUZZLE = {"a", "my", "no", "puzzle", "daily", "x", "easy", "medium", "hard", "expert"}
_BEFORE_A_NUMBER = {"puzzle", "no", "nr", "number", "page", "level", "size", "difficulty"}


def is_prose(text: str) -> bool:
    """Whether it has a word, or two short ones, as against signs, numbers, dates and errors."""
    if _NUMBER_OR_CREDIT.fullmatch(text[:200]):
        return True
    words = _SPREADSHEET_SLIP.sub("", text[:200])
    return bool(re.search(r"[^\W\d_]{3}|[^\W\d_]{2} [^\W\d_]{2}|[^\0-\u2dff]{2}", words))


def could_be_a_slip(cell: str) -> bool:
    """A small word, or a clue with a note, may have been typed into the grid."""
    is_small_word = cell.isalpha() and cell.islower() and cell not in _ABOUT_A_PUZZLE
    return is_small_word or bool(re.match(r"\d+ \(", cell))


def labels_a_number(cell: str) -> bool:
    """Whether a number that follows it is plainly no clue, as after `Puzzle` or `Level:`."""
    return cell.endswith(":") or bool(_BEFORE_A_NUMBER.intersection(_words(cell)))


def is_title(line: str) -> bool:
    return not line or is_prose(line) or line.startswith("```")


def named_genre(lines: list[str], genres: Registry) -> tuple[str | None, bool]:
    """The genre that the first lines name, and whether a line is that name and nothing more."""
    header = [line[:200] for line in lines if line.strip()][:_HEADER_LINES]
    for line in header:
        if found := genres.id_of(_BYLINE.sub("", line).rpartition(":")[2]):
            return found, True
    above = takewhile(lambda line: is_title(line) or len(re.findall(r"[\s,;|]", line)) < 2, header)
    titles = (_words(_BYLINE.sub("", line)) for line in above)
    mentioned = {found for title in titles for found in _mentions(title, genres)}
    return (mentioned.pop() if len(mentioned) == 1 else None), False


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d_]+|\d+", text.lower()))


def _mentions(words: tuple[str, ...], genres: Registry) -> list[str]:
    """Longer names go first, so that Line Nurikabe is not taken for Nurikabe."""
    for name, identifier in _names(genres):
        for start in (at for at in range(len(words)) if words[at : at + len(name)] == name):
            before, after = words[:start], words[start + len(name) :]
            if _ABOUT_ANOTHER.intersection(before[-1:]):
                continue
            if " ".join(name) not in _EVERYDAY_WORDS or all(
                word.isdigit() or word in _ABOUT_A_PUZZLE for word in before + after
            ):
                return [identifier, *_mentions(before, genres), *_mentions(after, genres)]
    return []


@cache
def _names(genres: Registry) -> list[tuple[tuple[str, ...], str]]:
    names = [(_words(name), key) for key, names in genres.names.items() for name in (key, *names)]
    return sorted(names, key=lambda entry: -len(entry[0]))
