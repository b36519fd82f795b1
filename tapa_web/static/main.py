"""PyScript's entry point. Everything else is bytecode in the archive that pyscript.toml fetches."""

import sys

sys.path.insert(0, "app.zip")

from tapa_web.app import App

App().start()
