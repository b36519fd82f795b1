"""Writes a site into a folder that may hold other files too."""

import json
from contextlib import suppress
from pathlib import Path

from tapa_cli.errors import SetupError
from tapa_engine.words.say import Say

RECORD = ".tapa-build.json"
"""Lists what a build wrote, so that the next one replaces that and nothing else."""


def write_site(target: Path, files: dict[str, bytes], inputs: str) -> None:
    ours = set(_record(target).get("files", ()))
    for name in files:
        if name not in ours and (target / name).exists():
            raise SetupError(Say("command.would-overwrite", file=str(target / name)))
    target.mkdir(parents=True, exist_ok=True)
    (target / RECORD).write_text(json.dumps({"files": sorted(ours | files.keys())}))
    for name in ours - files.keys():
        if (target / name).resolve().is_relative_to(target.resolve()):
            (target / name).unlink(missing_ok=True)
            with suppress(OSError):  # A folder goes with its last file.
                (target / name).parent.rmdir()
    for name, content in files.items():
        (target / name).parent.mkdir(exist_ok=True)
        (target / name).write_bytes(content)
    (target / RECORD).write_text(json.dumps({"inputs": inputs, "files": sorted(files)}))


def was_built_from(target: Path, inputs: str) -> bool:
    record = _record(target)
    return record.get("inputs") == inputs and all(
        (target / name).is_file() for name in record.get("files", ())
    )


def _record(target: Path) -> dict[str, str | list[str]]:
    try:
        return dict(json.loads((target / RECORD).read_text()))
    except (OSError, TypeError, ValueError):
        return {}
