"""The command's own words."""

import typer

from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text


def said(name: str, /, **parts: Text) -> str:
    """The entry `command.NAME` in words."""
    return written(Say(f"command.{name}", **parts))


def warn(text: Text) -> None:
    typer.echo(f"tapa: {written(text)}", err=True)
