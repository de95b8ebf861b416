PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test format benchmark calibrator

run: .venv/installed
	$(BIN)/rejoinder demo

test: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

format: .venv/installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

benchmark: .venv/installed
	$(INSTALL) --editable ".[benchmarks]"
	$(BIN)/python -m benchmarks.faq "$(or $(DATA),$(error Set DATA to the folder of public data))/faq"

calibrator: .venv/installed
	$(BIN)/python -m calibration.refit "$(or $(DATA),$(error Set DATA to the folder of public data))/faq"

.venv/installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@echo "Installing Rejoinder into .venv. The first time takes a few minutes."
	$(INSTALL) --editable ".[dev]"
	touch $@
