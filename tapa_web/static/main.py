"""PyScript's entry point. Everything else is bytecode in app.zip."""

import gc

from tapa_web.shell import Shell

Shell().start()
gc.freeze()
gc.enable()
