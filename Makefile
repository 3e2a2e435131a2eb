PYTHON ?= python3
BOARD ?= pers/latg/sine/ters
WORKERS ?= logical
BIN := .venv/bin
ESLINT := tools/eslint

# Given an old Python, pip would say only that it finds no matching distribution.
IS_RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
TOO_OLD := ruzzle needs Python 3.11 or later

.PHONY: scenarios run test lint lint-js recent-python

scenarios: .venv/has-ruzzle
	$(BIN)/pytest features

run: .venv/has-ruzzle
	$(BIN)/ruzzle solve "$(BOARD)"

# A worker takes a whole file at a time, in the order that tests/conftest.py gives: slowest first.
test: .venv/has-test
	$(BIN)/pytest features tests -n $(WORKERS) --maxprocesses=8 --dist=loadfile --no-loadscope-reorder

lint: .venv/has-test .venv/has-lint lint-js
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: $(ESLINT)/node_modules/installed
	$(ESLINT)/node_modules/.bin/eslint --config $(ESLINT)/eslint.config.js

$(BIN)/python:
	@$(PYTHON) $(IS_RECENT) || { echo "$(TOO_OLD). Name one, as in: make run PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv

recent-python: | $(BIN)/python
	@$(BIN)/python $(IS_RECENT) || { echo "$(TOO_OLD), and .venv has an older one. Delete .venv and try again." >&2; exit 1; }

.venv/has-ruzzle: pyproject.toml | recent-python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-%: pyproject.toml | recent-python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

$(ESLINT)/node_modules/installed: $(ESLINT)/package.json
	@command -v npm >/dev/null || { echo "ESLint needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	cd $(ESLINT) && npm install --no-package-lock --ignore-scripts --no-audit --loglevel=error
	touch $@
