PYTHON ?= python3
BOARD ?= pers/latg/sine/ters
BIN := .venv/bin

.PHONY: run test lint

run: .venv/has-ruzzle
	$(BIN)/ruzzle solve "$(BOARD)"

test: .venv/has-test
	$(BIN)/pytest

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-ruzzle: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
