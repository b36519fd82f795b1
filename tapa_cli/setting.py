"""`tapa analyse`."""

import re
from dataclasses import asdict
from typing import Annotated

import typer

import tapa_engine as te
from tapa_cli.errors import Exit
from tapa_cli.inputs import AsJson, GenreOption, Source, Timeout, reading_of
from tapa_cli.terminal import print_board, print_json, public_fields
from tapa_engine.board.puzzle import clue_text
from tapa_engine.editor.analysis import Analysis
from tapa_engine.wording import cell_name, counted


def analyse(
    source: Source,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Pass over rules that more givens could meet.")
    ] = False,
    suggest: Annotated[
        str | None, typer.Option(metavar="R2C5", help="List the clues that fit there instead.")
    ] = None,
    finish: Annotated[
        te.Difficulty | None, typer.Option(help="Complete the draft at this grade instead.")
    ] = None,
    seed: int = 0,
    genre: GenreOption = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Tell a setter what a draft forces, and what it lacks or could do without."""
    if suggest and finish:
        raise te.PuzzleError("Give --suggest or --finish, not both.")
    puzzle = reading_of(source, genre).problem.puzzle
    if finish:
        link = te.dump(te.complete(puzzle, finish, seed, timeout))
        print_json({"puzzle": link}) if as_json else typer.echo(link)
    elif suggest:
        _suggest(puzzle, suggest, unfinished, timeout, as_json)
    else:
        found = te.analyse(puzzle, unfinished, timeout)
        if as_json:
            print_json(asdict(found, dict_factory=public_fields))
        else:
            _report(puzzle, found)
        raise typer.Exit(Exit.OK if found.status == te.Status.UNIQUE else Exit.NEGATIVE)


def _suggest(
    puzzle: te.Puzzle, place: str, unfinished: bool, timeout: float | None, as_json: bool
) -> None:
    if not (named := re.fullmatch(r"(?i)r([0-9]{1,3})c([0-9]{1,3})", place)):
        raise te.PuzzleError(f"{place} is not a place: write it as R2C5.")
    found = te.suggest(puzzle, (int(named[1]) - 1, int(named[2]) - 1), unfinished, timeout)
    if as_json:
        print_json([each._asdict() for each in found])
        return
    for clue, decided, is_unique in found:
        typer.echo(f"{clue_text(clue):10} {counted(decided, 'cell')}{', one answer' * is_unique}")
    if not found:
        typer.echo("No clue fits there.")


def _report(puzzle: te.Puzzle, found: Analysis) -> None:
    for answer in found.answers:
        print_board(puzzle, answer)
    steps = [f"{name} ×{count}" for name, count in found.profile.items()]
    shaded = [cell_name(cell) for step in found.forced for cell in step.shaded if not found.grade]
    cleared = [cell_name(cell) for step in found.forced for cell in step.cleared if not found.grade]
    none = "none yet, but nothing conflicts: it needs more givens" if found.needs_givens else "none"
    lines = {
        "Answers": {"unique": "one", "multiple": "several"}.get(found.status, none),
        "Because": found.reason,
        "Clues that conflict": " ".join(map(cell_name, found.conflict)),
        "Forced shaded": " ".join(shaded),
        "Forced white": " ".join(cleared),
        "Still open": " ".join(map(cell_name, found.open)),
        "Grade": found.grade,
        "Techniques": ", ".join(steps),
        "Hardest step": found.hardest and f"{found.hardest.technique}: {found.hardest.text}",
        "Clues that are not needed": " ".join(map(cell_name, found.spare)),
    }
    typer.echo("\n".join(f"{label}: {text}" for label, text in lines.items() if text))
