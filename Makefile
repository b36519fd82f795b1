PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: play test lint browser bench

play: .venv/for-play
	$(BIN)/tapa serve --port $(PORT)

test: browser
	$(BIN)/pytest -n 2

lint: .venv/for-development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: browser
	$(BIN)/tapa bench

browser: .venv/for-development
	$(BIN)/python -m e2e.install_browser

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/for-play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/for-development: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/for-play
