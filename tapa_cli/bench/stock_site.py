"""The same game as a stock PyScript page, to hold our start-up against."""

import re
import shutil
import zipfile
from pathlib import Path

from tapa_cli.site.build import python_sources
from tapa_cli.site.runtime import installed

_CONFIG = """interpreter = "./{runtime}/pyodide.mjs"

[files]
"./app.zip" = "./*"
"""


def build_stock(ours: Path, target: Path) -> None:
    """Pyodide as it ships, our code as sources that PyScript unpacks, and no boot script."""
    shutil.copytree(ours, target)
    (runtime,), (app,) = target.glob("runtime-*"), target.glob("app-*")
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip"):
        shutil.copyfile(installed() / "node_modules/pyodide" / name, runtime / name)
    with zipfile.ZipFile(target / "app.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, source in python_sources().items():
            archive.writestr(name, source)
    (app / "pyscript.toml").write_text(_CONFIG.format(runtime=runtime.name))
    page = (target / "index.html").read_text(encoding="utf-8")
    page = re.sub(
        r'<script src="[^"]*boot\.js".*?</script>|<link rel="modulepreload".*?>', "", page
    )
    page = page.replace("</head>", f'<script type="module" src="{runtime.name}/core.js"></script>')
    (target / "index.html").write_text(page, encoding="utf-8")
