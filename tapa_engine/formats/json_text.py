"""JSON from outside: stored records, backups and Penpa+ links."""

import json
import re
from itertools import accumulate
from typing import Any

from tapa_engine.errors import PuzzleError
from tapa_engine.words.say import Say

DEEPEST = 20
"""Far deeper nesting overflows Pyodide's stack, which no `except` can catch."""
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")


class TooDeepError(PuzzleError):
    """The JSON is nested more deeply than any that we read."""


def parse_json(text: str) -> Any:
    """As `json.loads`, with a limit on nesting.

    >>> parse_json('["[[", []]')
    ['[[', []]
    """
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = _BRACKET.findall(_STRING.sub("", text))
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if any(depth > DEEPEST for depth in depths):
            raise TooDeepError(Say("formats.too-deep", most=DEEPEST))
    return json.loads(text)
