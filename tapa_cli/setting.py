"""`tapa analyse`."""

from dataclasses import asdict
from typing import Annotated

import typer

import tapa_engine as te
from tapa_cli.errors import Exit
from tapa_cli.inputs import AsJson, GenreOption, Source, Timeout, cell_named, reading_of
from tapa_cli.terminal import print_board, print_json
from tapa_cli.words import said
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import clue_text
from tapa_engine.difficulty import grade_name
from tapa_engine.editor.analysis import Analysis
from tapa_engine.editor.locks import Lock
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say


def analyse(
    source: Source,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help=said("help.analyse-unfinished"))
    ] = False,
    suggest: Annotated[
        str | None, typer.Option(metavar="R2C5", help=said("help.analyse-suggest"))
    ] = None,
    finish: Annotated[te.Difficulty | None, typer.Option(help=said("help.analyse-finish"))] = None,
    lock: Annotated[Lock | None, typer.Option(help=said("help.analyse-lock"))] = None,
    seed: int = 0,
    genre: GenreOption = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    if suggest and finish:
        raise te.PuzzleError(Say("command.suggest-or-finish"))
    puzzle = reading_of(source, genre).problem.puzzle
    if finish:
        link = te.dump(te.complete(puzzle, finish, seed, timeout, lock))
        print_json({"puzzle": link}) if as_json else typer.echo(link)
    elif suggest:
        _suggest(puzzle, suggest, unfinished, timeout, as_json)
    else:
        found = te.analyse(puzzle, unfinished, timeout)
        if as_json:
            print_json(asdict(found))
        else:
            _report(puzzle, found)
        raise typer.Exit(Exit.OK if found.status == te.Status.UNIQUE else Exit.NEGATIVE)


def _suggest(
    puzzle: te.Puzzle, place: str, unfinished: bool, timeout: float | None, as_json: bool
) -> None:
    found = te.suggest(puzzle, cell_named(place), unfinished, timeout)
    if as_json:
        print_json([each._asdict() for each in found])
        return
    for clue, decided, is_unique in found:
        cells = written(Say("words.cells", count=decided))
        outcome = said("and-one-answer", cells=cells) if is_unique else cells
        typer.echo(f"{clue_text(clue):10} {outcome}")
    if not found:
        typer.echo(said("no-clue-fits"))


def _report(puzzle: te.Puzzle, found: Analysis) -> None:
    for answer in found.answers:
        print_board(puzzle, answer)
    steps = [f"{name} ×{count}" for name, count in found.profile.items()]
    shaded = [cell_name(cell) for step in found.forced for cell in step.shaded if not found.grade]
    cleared = [cell_name(cell) for step in found.forced for cell in step.cleared if not found.grade]
    status = "needs-givens" if found.needs_givens else found.status
    lines = {
        "answers": said(f"answers.{status}"),
        "reason": found.reason,
        "conflict": " ".join(map(cell_name, found.conflict)),
        "shaded": " ".join(shaded),
        "white": " ".join(cleared),
        "open": " ".join(map(cell_name, found.open)),
        "grade": grade_name(found.grade or ""),
        "techniques": ", ".join(steps),
        "hardest": f"{found.hardest.technique}: {found.hardest.text}" if found.hardest else "",
        "spare": " ".join(map(cell_name, found.spare)),
    }
    typer.echo("\n".join(said(f"report.{name}", it=text) for name, text in lines.items() if text))
