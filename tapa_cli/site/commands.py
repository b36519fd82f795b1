"""`tapa build` and `tapa serve`."""

import contextlib
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from tapa_cli.errors import SetupError
from tapa_cli.site import build as builder
from tapa_cli.site.runtime import cache_folder
from tapa_cli.site.server import LOOPBACK, SUB_PATH, SubPathHandler, site_server
from tapa_cli.words import said
from tapa_engine.words.say import Say


def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help=said("help.build-folder"))],
    address: Annotated[str, typer.Option(metavar="URL", help=said("help.build-address"))] = "",
) -> None:
    builder.build(folder, address=address)
    typer.echo(said("built", folder=str(folder)))


def serve(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help=said("help.serve-folder"))
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help=said("help.serve-port"))] = 8000,
    browser: Annotated[bool, typer.Option("--open", help=said("help.serve-browser"))] = False,
) -> None:
    folder = folder or cache_folder() / "site"
    if not builder.is_current(folder):
        typer.echo(said("building"), err=True)
        builder.build(folder)
    try:
        server = site_server(folder, port, SubPathHandler)
    except OSError as error:
        raise SetupError(
            Say("command.port-refused", port=port, cause=str(error.strerror))
        ) from None
    address = f"http://{LOOPBACK}:{server.server_port}{SUB_PATH}"
    typer.echo(said("serving", address=address))
    if browser:
        webbrowser.open(address)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
