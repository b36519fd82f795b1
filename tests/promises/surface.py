"""What a program can see of the package and the command. `release.json` is this, as released."""

import dataclasses
import inspect
import json

import typer
from typer.testing import CliRunner

import tapa_engine as te
from tapa_cli.main import app

_SMALL = "tapa/5/5/j3hagl2hafl1"
JSON_COMMANDS = [
    ["solve", _SMALL],
    ["check", "tapa/2/2/j", "##/##"],
    ["explain", "tapa/6/6/j1haeo23oabh2j"],
    ["generate", "--seed", "1"],
    ["daily", "2027-01-01"],
    ["convert", _SMALL],
    ["genres"],
]


def parameters():
    """Of each public function and value class: the names in order, with any default."""
    return {
        name: [
            parameter.name
            if parameter.default is parameter.empty
            else f"{parameter.name}={parameter.default!r}"
            for parameter in inspect.signature(value).parameters.values()
            if not parameter.name.startswith("_")
        ]
        for name in te.__all__
        if inspect.isfunction(value := getattr(te, name))
        or name in ("Puzzle", "Solution", "Step", "Violation")
    }


def facts():
    """Statements that must stay true. A later release may add to them."""
    found = {f"name {name}" for name in te.__all__}
    found |= {f"{kind.__name__} {m.name}={m}" for kind in (te.Status, te.Difficulty) for m in kind}
    found |= {f"Puzzle compares {f.name}" for f in dataclasses.fields(te.Puzzle) if f.compare}
    found |= {f"PuzzleError is a {base.__name__}" for base in te.PuzzleError.__mro__}
    for genre in te.genres():
        found |= {f"{genre.id} offers {offer}" for offer in (*genre.sizes, *genre.difficulties)}
        found.add(f"{genre.id} is {genre.name}, with a {type(genre.sizes).__name__} of sizes")
    for name, command in typer.main.get_command(app).commands.items():
        for place, option in enumerate(command.params):
            flags = [flag if flag[0] == "-" else f"argument {place}" for flag in option.opts]
            found |= {f"tapa {name} {flag} defaults to {option.default}" for flag in flags}
    for arguments in JSON_COMMANDS:
        done = CliRunner().invoke(app, [*arguments, "--json"])
        found.add(f"tapa {arguments[0]} exits with {done.exit_code}")
        found |= set(_keys(json.loads(done.stdout), f"tapa {arguments[0]} --json "))
    return sorted(found)


def _keys(value, path):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}: {type(item).__name__}"
            yield from _keys(item, f"{path}.{key}")
