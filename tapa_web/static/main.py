"""PyScript's entry point. Everything else is bytecode in app.zip."""

from tapa_web.app import App

App().start()
