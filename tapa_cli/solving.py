"""`tapa solve`, `check`, `explain`, `hint` and `rate`."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Annotated

import typer
from rich.text import Text

import tapa_engine as te
from tapa_cli.errors import Exit
from tapa_cli.inputs import AsJson, GenreOption, Source, Timeout, cell_named, reading_of, text_of
from tapa_cli.lists import (
    Jobs,
    Report,
    Reporter,
    Sources,
    is_a_list,
    items_of,
    reading_of_item,
    report_each,
)
from tapa_cli.terminal import console, print_board, print_json, waited_for
from tapa_cli.words import said, warn
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import grade_name, stars
from tapa_engine.explain.effort import effort_of
from tapa_engine.explain.whole import Explanation, NotOneAnswerError, explanation
from tapa_engine.formats.answers import write_answer, write_marks
from tapa_engine.formats.positions import without_marks_section
from tapa_engine.formats.reading import link_lines, read
from tapa_engine.genre import Problem
from tapa_engine.genres import GENRES
from tapa_engine.tasks import finish, timed
from tapa_engine.words.say import Say, all_of

_EXITS = {
    te.Status.UNIQUE: Exit.OK,
    te.Status.MULTIPLE: Exit.NEGATIVE,
    te.Status.NONE: Exit.NEGATIVE,
    te.Status.TIMEOUT: Exit.TIMEOUT,
}


def solve(
    sources: Sources,
    genre: GenreOption = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
    jobs: Jobs = 1,
) -> None:
    puzzle = _one_puzzle(sources, genre, partial(_solved, timeout), jobs).puzzle
    solution = te.solve(puzzle, timeout)
    if as_json:
        print_json(asdict(solution))
    else:
        for answer in solution.answers:
            print_board(puzzle, answer)
        typer.echo(said(f"verdict.{solution.status}"))
    raise typer.Exit(_EXITS[solution.status])


def _one_puzzle(sources: list[str], genre: str | None, report: Reporter, jobs: int) -> Problem:
    """With a list in place of one puzzle, the command reports on each and ends here."""
    if is_a_list(sources, items := items_of(sources, genre)):
        report_each(items, genre, report, jobs)
    return reading_of_item(items[0], genre).problem


def _solved(timeout: float | None, problem: Problem) -> Report:
    solution = te.solve(problem.puzzle, timeout)
    return asdict(solution), _EXITS[solution.status]


def _explained(timeout: float | None, problem: Problem) -> Report:
    return _steps_as_json(finish(timed(explanation(problem), timeout))), Exit.OK


def _steps_as_json(explained: Explanation) -> dict[str, object]:
    return {"grade": explained.grade, "steps": [asdict(step) for step in explained.steps]}


def _rated(timeout: float | None, problem: Problem) -> Report:
    rating, grade = te.rate(problem.puzzle, timeout), te.grade(problem.puzzle, timeout)
    return {"effort": rating, "stars": stars(rating), "grade": grade}, Exit.OK


def check(
    source: Source,
    answer: Annotated[
        str | None,
        typer.Argument(help=said("help.check-answer")),
    ] = None,
    genre: GenreOption = None,
    as_json: AsJson = False,
) -> None:
    if source == answer == "-":
        raise te.PuzzleError(Say("command.stdin-twice"))
    problem, marks, *_ = reading_of(source, genre)
    if answer is not None:
        rows = _answer_in(text_of(answer), problem)
    elif marks.on:
        rows = write_answer(problem.marking, marks.on)
    else:
        raise te.PuzzleError(Say("command.no-answer-to-check"))
    puzzle = problem.puzzle
    violations = te.check(puzzle, rows)
    if as_json:
        print_json({"valid": not violations, "violations": [v._asdict() for v in violations]})
    else:
        print_board(puzzle, rows, {cell for violation in violations for cell in violation.cells})
        typer.echo("\n".join(violation.message for violation in violations) or said("solved"))
    raise typer.Exit(Exit.NEGATIVE if violations else Exit.OK)


def _answer_in(text: str, problem: Problem) -> tuple[str, ...]:
    """A pzprv3 file's marks, or rows whose cells may stand apart if each has its line."""
    if "pzprv3" in text:
        return write_answer(problem.marking, _marks_of_a_file(text, problem).on)
    lines = [cells for line in text.splitlines() if (cells := re.findall(r"[^\s/,\ufeff]+", line))]
    if len(lines) == problem.grid.rows:
        return tuple(map("".join, lines))
    return tuple(row for rows in lines for row in rows)


def _marks_of_a_file(text: str, problem: Problem) -> Marks:
    marked, marks, *_ = read(text, GENRES, problem.genre.id)
    if marked.puzzle != problem.puzzle:
        raise te.PuzzleError(Say("command.answer-of-another-puzzle"))
    return marks


def explain(
    sources: Sources,
    genre: GenreOption = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
    jobs: Jobs = 1,
) -> None:
    problem = _one_puzzle(sources, genre, partial(_explained, timeout), jobs)
    try:
        answer, steps, grade = explained = waited_for(
            explanation(problem), said("explaining"), timeout
        )
    except NotOneAnswerError as error:
        warn(error.said)
        raise typer.Exit(Exit.NEGATIVE) from None
    if as_json:
        print_json(_steps_as_json(explained))
        return
    out = console()
    print_board(problem.puzzle)
    for number, step in enumerate(steps, 1):
        _print_step(step, f"{number:3}. ")
    print_board(problem.puzzle, write_answer(problem.marking, answer))
    out.print(said("report.grade", it=grade_name(grade)))


def hint(
    source: Source,
    marks: Annotated[str | None, typer.Argument(help=said("help.hint-marks"))] = None,
    near: Annotated[str | None, typer.Option(metavar="R2C5", help=said("help.hint-near"))] = None,
    cell: Annotated[str | None, typer.Option(metavar="R2C5", help=said("help.hint-cell"))] = None,
    genre: GenreOption = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    if source == marks == "-":
        raise te.PuzzleError(Say("command.stdin-twice"))
    problem, own, *_ = reading_of(source, genre)
    rows = write_marks(problem, own) if marks is None else _marks_in(marks, problem)
    at = (cell_named(place) if place else None for place in (near, cell))
    step = te.hint(problem.puzzle, rows, next(at), next(at), timeout)
    if as_json:
        print_json(asdict(step))
        return
    for each in (*step.lead_up, step):
        _print_step(each, "")
    if step.routine:
        typer.echo(said("routine", cells=all_of(map(cell_name, step.routine))))


def _marks_in(argument: str, problem: Problem) -> tuple[str, ...]:
    """Rows such as `x../...` look like the name of a file, so they are tried first."""
    are_rows = [len(row) for row in argument.split("/")] == [problem.grid.cols] * problem.grid.rows
    text = argument if are_rows else text_of(argument)
    if "pzprv3" in text or link_lines(text, GENRES) or without_marks_section(text)[1]:
        return write_marks(problem, _marks_of_a_file(text, problem))
    return _answer_in(text, problem)


def rate(
    sources: Sources,
    genre: GenreOption = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
    jobs: Jobs = 1,
) -> None:
    problem = _one_puzzle(sources, genre, partial(_rated, timeout), jobs)
    try:
        rating = waited_for(effort_of(problem), said("rating"), timeout).rating
    except NotOneAnswerError as error:
        warn(error.said)
        raise typer.Exit(Exit.NEGATIVE) from None
    if as_json:
        print_json({"effort": rating, "stars": stars(rating)})
    else:
        typer.echo(said("effort", rating=f"{rating:.2f}", count=stars(rating)))


def _print_step(step: te.Step, number: str) -> None:
    out = console()
    out.print(Text.assemble(number, (step.technique, "bold"), f": {step.text}"))
    for line in _reasoning(step):
        out.print(f"{' ' * len(number)}  {line}")


def _reasoning(step: te.Step) -> Iterator[str]:
    """Its cases if any is dropped, or its chain, with inner chains set in."""
    if not all(case.kept for case in step.cases):
        for case in step.cases:
            way = ", ".join(map(cell_name, case.shaded)) or said("nothing")
            yield (
                f"+ {case.text}"
                if case.kept
                else f"x {said('with-marked', cells=way, fault=case.text)}"
            )
    for link in step.chain:
        yield f"- {link.text}"
        yield from (f"  {line}" for line in _reasoning(link))
