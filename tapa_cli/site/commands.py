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


def build(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write.")]) -> None:
    """Write the game as a static site that any plain host can serve."""
    builder.build(folder)
    typer.echo(f"Built the site in {folder}")


def serve(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="Where the site is or will be built.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    browser: Annotated[bool, typer.Option("--open", help="Open the game in a browser.")] = False,
) -> None:
    """Build the site if needed, and serve it to this computer only."""
    folder = folder or cache_folder() / "site"
    if not builder.is_current(folder):
        typer.echo("Building the site…", err=True)
        builder.build(folder)
    try:
        server = site_server(folder, port, SubPathHandler)
    except OSError as error:
        raise SetupError(f"Port {port}: {error.strerror}. Choose another with --port.") from None
    address = f"http://{LOOPBACK}:{server.server_port}{SUB_PATH}"
    typer.echo(f"Play at {address} (Ctrl+C stops the server)")
    if browser:
        webbrowser.open(address)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
