"""The list of commands, and the one place where errors become messages and exit codes."""

import inspect
import io
import os
import sys
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import Annotated

import typer

from tapa_cli.bench.command import bench
from tapa_cli.errors import Exit, SetupError
from tapa_cli.exporting import convert, render
from tapa_cli.making import daily, generate, genres
from tapa_cli.setting import analyse
from tapa_cli.site.commands import build, serve
from tapa_cli.solving import check, explain, hint, rate, solve
from tapa_cli.words import said, warn
from tapa_engine import PuzzleError
from tapa_engine.words.catalogues import ENGLISH, LANGUAGES
from tapa_engine.words.reader import LANGUAGE
from tapa_engine.words.say import Say

app = typer.Typer(
    help=said("about"),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


Language = StrEnum("Language", list(LANGUAGES))  # type: ignore[misc]
_LANGUAGE_OPTION = inspect.Parameter(
    "language",
    inspect.Parameter.KEYWORD_ONLY,
    default=ENGLISH,
    annotation=Annotated[Language, typer.Option(help=said("help.language"))],
)


def _as_a_command(command: Callable[..., None]) -> Callable[..., None]:
    """Adds what all commands share: `--language`, and a quiet end when their reader has gone."""

    @wraps(command)
    def run(language: str, **arguments: object) -> None:
        LANGUAGE.set(str(language))
        try:
            command(**arguments)
        except BrokenPipeError:  # Typer would exit with 1, which here is a verdict.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(Exit.PIPE_CLOSED) from None

    own = inspect.signature(command)
    parameters = [*own.parameters.values(), _LANGUAGE_OPTION]
    run.__signature__ = own.replace(parameters=parameters)  # type: ignore[attr-defined]
    return run


for command in (
    serve,
    build,
    solve,
    check,
    explain,
    hint,
    rate,
    analyse,
    generate,
    daily,
    convert,
    render,
    genres,
    bench,
):
    app.command(help=said(f"about.{command.__name__}"))(_as_a_command(command))


def main() -> None:
    try:
        if sys.stdout is None:
            raise SetupError(Say("command.output-closed"))
        if isinstance(sys.stdout, io.TextIOWrapper):  # Its encoding may lack a sign such as ×.
            sys.stdout.reconfigure(errors="replace")
        app(prog_name="tapa")
    except PuzzleError as error:
        _fail(str(error), Exit.BAD_INPUT)
    except SetupError as error:
        _fail(str(error), Exit.ENVIRONMENT)
    except TimeoutError as error:
        _fail(str(error), Exit.TIMEOUT)
    except OSError as error:
        _fail(
            ": ".join(str(part) for part in (error.filename, error.strerror) if part),
            Exit.ENVIRONMENT,
        )


def _fail(message: str, code: Exit) -> None:
    warn(message)
    sys.exit(code)
