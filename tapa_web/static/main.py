"""PyScript's entry point. Everything else is bytecode in app.zip."""

from tapa_web.shell import Shell

Shell().start()
