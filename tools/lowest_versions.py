"""Prints pip constraints that hold each dependency to the lowest version that it declares."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
for dependency in project["dependencies"]:
    print(dependency.replace(">=", "=="))
