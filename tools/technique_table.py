"""Writes docs/techniques.md from the lessons: python -m tools.technique_table"""

from pathlib import Path

from tapa_engine.difficulty import EASY
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import course_of, exercises_of
from tapa_engine.rules.technique import Technique
from tapa_engine.words.reader import written

MANUAL = Path(__file__).parent.parent / "docs/techniques.md"
_HEAD = """# Techniques

Hints name these, and each lesson of a course gathers a few. A technique is easy unless its grade is
given. `python -m tools.technique_table` writes this page from their declarations.
"""


def manual() -> str:
    by_genre = [
        "## Courses",
        "",
        _row("Rule set", "Lessons, each with its techniques"),
        "|---|---|",
    ]
    ideas: dict[str, str] = {}
    for genre in GENRES:
        exercises = {each.technique.key: each for each in exercises_of(genre)}
        lessons = []
        for name, keys in course_of(genre):
            techniques = (exercises[key].technique for key in keys)
            graded = ", ".join(map(_graded, techniques))
            lessons.append(f"**{written(name)}**: {graded}")
        by_genre.append(_row(genre.name, "; ".join(lessons)))
        ideas = {written(e.technique.name): written(e.idea) for e in exercises.values()} | ideas
    by_name = ["## What each means", "", "In the words of the first rule set that has it.", ""]
    by_name += (
        _row("Technique", "Idea"),
        "|---|---|",
        *(_row(*pair) for pair in sorted(ideas.items())),
    )
    return "\n".join([_HEAD, *by_genre, "", *by_name, ""])


def _graded(technique: Technique) -> str:
    name = written(technique.name)
    return name if technique.grade is EASY else f"{name} ({technique.grade})"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    MANUAL.write_text(manual(), encoding="utf-8")
