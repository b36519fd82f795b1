PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: play test quick lint browser browsers lowest bench

play: .venv/for-play
	$(BIN)/tapa serve --port $(PORT)

test: browser
	$(BIN)/pytest -n 2 --dist worksteal

quick: .venv/for-development
	$(BIN)/pytest -n 2 --dist worksteal --seeds 8 -m "not slow" tapa_engine tests

lint: .venv/for-development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The command's tests, with the lowest version of each library that pyproject.toml declares.
lowest: .venv/lowest/ready
	.venv/lowest/bin/python -m pytest -q tests/cli/test_commands.py

.venv/lowest/ready: pyproject.toml .venv/for-development
	$(PYTHON) -m venv --clear .venv/lowest
	$(BIN)/python -m tools.lowest_versions > .venv/lowest/versions.txt
	.venv/lowest/bin/python -m pip install --quiet --editable . --constraint .venv/lowest/versions.txt \
		pytest hypothesis psutil clingo
	touch $@

bench: browser
	$(BIN)/tapa bench

browsers: .venv/browsers/ready
	xvfb-run --auto-servernum .venv/browsers/bin/python -m e2e.other_browsers

# Later Playwright releases cannot drive a stock Firefox, so this has an environment of its own.
.venv/browsers/ready: pyproject.toml | $(BIN)/python
	$(PYTHON) -m venv .venv/browsers
	.venv/browsers/bin/python -m pip install --quiet --editable . "playwright==1.60.*" "selenium>=4.30"
	.venv/browsers/bin/python -m e2e.install_browser others
	touch $@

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
