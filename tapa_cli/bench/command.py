"""`tapa bench`."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import tapa_engine as te
from tapa_cli.bench.figures import Figure
from tapa_cli.errors import SetupError
from tapa_cli.inputs import AsJson
from tapa_cli.terminal import print_json
from tapa_cli.words import said
from tapa_engine.genres import GENRES


class Part(StrEnum):
    SOLVE = "solve"
    GENERATE = "generate"
    LARGE = "large"
    GROWTH = "growth"
    SWEEP = "sweep"
    LIMITS = "limits"
    BROWSER = "browser"
    PHONE = "phone"
    EDITOR = "editor"
    HINTS = "hints"


def bench(
    file: Annotated[
        Path | None,
        typer.Argument(exists=True, dir_okay=False, help=said("help.bench-file")),
    ] = None,
    only: Annotated[list[Part] | None, typer.Option(help=said("help.bench-only"))] = None,
    genre: Annotated[
        str | None, typer.Option("--genre", "-g", help=said("help.bench-genre"))
    ] = None,
    runs: Annotated[int, typer.Option(min=1, help=said("help.bench-runs"))] = 100,
    as_json: AsJson = False,
    against: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help=said("help.bench-against")),
    ] = None,
) -> None:
    genres = [GENRES.find(genre)] if genre else list(te.genres())
    if not as_json:
        typer.echo(f"{'':44}{'runs':>6}{'median':>10}{'highest':>10}")
    try:
        for part in only or ([Part.SOLVE] if file else Part):
            for result in _measure(part, genres, file, runs, against):
                what, unit, count, median, highest = result
                if as_json:
                    print_json(result._asdict())
                else:
                    typer.echo(f"{what:44}{count:6}{median:10.2f}{highest:10.2f} {unit}")
    except ModuleNotFoundError as error:
        raise SetupError(
            f'The benchmarks need {error.name}: run pip install ".[bench]" in a clone.'
        ) from None


def _measure(
    part: Part, genres: list[te.Genre], file: Path | None, runs: int, against: Path | None
) -> Iterator[Figure]:
    # Imported here, so that the other commands work without clingo and Playwright.
    from tapa_cli.bench import engine, strain

    if part is Part.BROWSER:
        from tapa_cli.bench.browser import in_browser

        yield from in_browser(runs)
    elif part is Part.PHONE:
        from tapa_cli.bench.slow_phone import starting_slowly

        yield from starting_slowly(runs, against)
    elif part is Part.EDITOR:
        from tapa_cli.bench.browser import editing

        large = (each.id for each in genres if 10 in each.sizes)
        yield from editing([te.generate(name, 10, 10, "easy", "bench") for name in large], runs)
    elif part is Part.HINTS:
        from tapa_cli.bench.browser import hinting

        made = (te.generate(each.id, 8, 8, "hard", "bench") for each in genres)
        yield from hinting(engine.puzzles_in(file) if file else list(made))
    elif part is Part.SWEEP:
        yield from strain.sweep(genres, runs)
    elif part is Part.LIMITS:
        yield from strain.limits(genres)
    elif part is Part.GROWTH:
        yield from engine.scaling(engine.puzzles_in(file)) if file else engine.growth(runs)
    elif part is Part.SOLVE and file:
        yield from engine.solving(engine.puzzles_in(file), file.name)
    else:
        measure = {
            Part.SOLVE: engine.solving_generated,
            Part.GENERATE: engine.generating,
            Part.LARGE: engine.generating_large,
        }[part]
        for genre in genres:
            yield from measure(genre, runs)
