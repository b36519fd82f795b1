"""PyScript's entry point. Everything else is bytecode in app.zip."""

import asyncio
import gc
from importlib import import_module

# The page takes taps between these, which one long import would hold up.
for layer in (
    "tapa_engine",
    "tapa_engine.play.advice",
    "tapa_engine.session.screens.play",
    "tapa_engine.session.session",
    "tapa_engine.genres.tapa",
    "tapa_web.page",
    "tapa_web.shell",
):
    import_module(layer)
    await asyncio.sleep(0)  # type: ignore[top-level-await]  # noqa: F704

await import_module("tapa_web.shell").Shell().start()  # type: ignore[top-level-await]  # noqa: F704
gc.freeze()
gc.enable()
