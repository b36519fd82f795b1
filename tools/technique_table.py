"""Writes docs/techniques.md from the lessons: python -m tools.technique_table"""

from pathlib import Path

from tapa_engine.difficulty import Difficulty
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import lessons_of
from tapa_engine.words.reader import written

MANUAL = Path(__file__).parent.parent / "docs/techniques.md"
_HEAD = """# Techniques

Hints name these, and How to play and Learn teach them. `python -m tools.technique_table` writes
this page from their declarations.
"""


def manual() -> str:
    by_genre = [
        "## By rule set",
        "",
        _row("Rule set", *(grade.capitalize() for grade in Difficulty)),
        "|---" * 5 + "|",
    ]
    ideas: dict[str, str] = {}
    for genre in GENRES:
        lessons = {written(lesson.technique.name): lesson for lesson in lessons_of(genre)}
        names = (
            ", ".join(name for name, each in lessons.items() if each.technique.grade is grade)
            for grade in Difficulty
        )
        by_genre.append(_row(genre.name, *names))
        ideas = {name: written(lesson.idea) for name, lesson in lessons.items()} | ideas
    by_name = ["## What each means", "", "In the words of the first rule set that has it.", ""]
    by_name += (
        _row("Technique", "Idea"),
        "|---|---|",
        *(_row(*pair) for pair in sorted(ideas.items())),
    )
    return "\n".join([_HEAD, *by_genre, "", *by_name, ""])


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    MANUAL.write_text(manual(), encoding="utf-8")
