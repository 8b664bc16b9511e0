# Every target makes its own virtual environment; all it needs is Python 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
LESSONS ?= notebooks/*.ipynb

.PHONY: help lab test lint format lessons

help:
	@echo "make lab        open the lessons in JupyterLab (options: ARGS=--port=9000)"
	@echo "make test       unit tests, doctests, nbval and browser tests (some: ARGS=tests/rules)"
	@echo "make lint       ruff, mypy and the import layers"
	@echo "make format     format all code"
	@echo "make lessons    run the lessons and save them (one: LESSONS=notebooks/04_events.ipynb)"

lab: $(VENV)/.has-lab
	$(BIN)/bacc-learn $(ARGS)

test: $(VENV)/.has-test
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.has-test $(VENV)/.has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.has-lint
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

lessons: $(VENV)/.has-lint
	$(BIN)/ruff format --quiet $(LESSONS)
	$(BIN)/python -m bacc_learn.commands.refresh $(LESSONS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Python 3.11 or later is needed. Name one: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-lab: pyproject.toml | $(BIN)/pip
	@echo "Installing into $(VENV). The first time takes a minute or two."
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
