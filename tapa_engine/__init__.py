"""Solve, explain, grade and generate Tapa and its family. docs/api.md is the manual."""

from tapa_engine.api import (
    Book,
    Solution,
    Status,
    Violation,
    analyse,
    books,
    check,
    complete,
    daily,
    dump,
    explain,
    generate,
    genres,
    grade,
    hint,
    load,
    rate,
    render,
    solve,
    suggest,
)
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.steps import Step
from tapa_engine.genre import Genre

__all__ = [
    "Book",
    "Difficulty",
    "Genre",
    "Puzzle",
    "PuzzleError",
    "Solution",
    "Status",
    "Step",
    "Violation",
    "analyse",
    "books",
    "check",
    "complete",
    "daily",
    "dump",
    "explain",
    "generate",
    "genres",
    "grade",
    "hint",
    "load",
    "rate",
    "render",
    "solve",
    "suggest",
]
