"""The list of commands, and the one place where errors become messages and exit codes."""

import sys

import typer

from tapa_cli.bench.command import bench
from tapa_cli.errors import Exit, SetupError
from tapa_cli.exporting import convert, render
from tapa_cli.making import daily, generate, genres
from tapa_cli.site.commands import build, serve
from tapa_cli.solving import check, explain, solve
from tapa_engine import PuzzleError

app = typer.Typer(
    help="Play, solve, explain and generate Tapa puzzles.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    serve,
    build,
    solve,
    check,
    explain,
    generate,
    daily,
    convert,
    render,
    genres,
    bench,
):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="tapa")
    except PuzzleError as error:
        _fail(str(error), Exit.BAD_INPUT)
    except SetupError as error:
        _fail(str(error), Exit.ENVIRONMENT)
    except OSError as error:
        _fail(
            ": ".join(str(part) for part in (error.filename, error.strerror) if part),
            Exit.ENVIRONMENT,
        )


def _fail(message: str, code: Exit) -> None:
    typer.echo(f"tapa: {message}", err=True)
    sys.exit(code)
