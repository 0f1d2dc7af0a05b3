PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock
OLDEST_PYTHON := 3.11
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < tuple(map(int, "$(OLDEST_PYTHON)".split("."))))'
# The one that gken-windows.cmd and gken-mac.command ask uv for.
LAUNCHER_PYTHON := 3.12
PLATFORMS := x86_64-pc-windows-msvc aarch64-pc-windows-msvc x86_64-apple-darwin aarch64-apple-darwin
PRECOMPILED := questions/lessons.compiled

.PHONY: run test check lint bench simulate stress figures screenshots lock wheels

run: $(PRECOMPILED)
	@$(BIN)/gken

test: .venv/installed-dev $(PRECOMPILED)
	$(BIN)/pytest -n auto

check: test lint

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/gken check questions

bench: .venv/installed-dev $(PRECOMPILED)
	$(BIN)/python -m compileall -q quiz engine
	OMP_NUM_THREADS=1 $(BIN)/python -m tests.benchmarks.speed
	$(BIN)/python -m tests.benchmarks.merge

# FORGET_SE=path/to/forget_se.csv adds the forecast's check on real learners.
simulate: .venv/installed-dev
	$(if $(FORGET_SE),$(BIN)/python -m tests.benchmarks.real_learners $(FORGET_SE))
	$(BIN)/python -m tests.benchmarks.forecast; forecast=$$?; \
		$(BIN)/python -m tests.benchmarks.planner && exit $$forecast

stress: .venv/installed-dev
	GKEN_SEEDS=2000 GKEN_KILLS=200 GKEN_HISTORIES=200 $(BIN)/pytest -n auto tests/engine tests/durability tests/store

figures: .venv/installed-dev
	$(BIN)/python -m tests.store_figures

screenshots: .venv/installed-dev
	$(BIN)/python -m tests.screenshots

# Needs uv.
lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version $(OLDEST_PYTHON) \
		--no-header --no-annotate --quiet --output-file requirements.lock

# Needs uv. Fails if a locked runtime dependency would need a compiler on one of the platforms.
wheels:
	@for platform in $(PLATFORMS); do \
		uv pip compile pyproject.toml --constraints requirements.lock --only-binary :all: --quiet \
			--python-platform $$platform --python-version $(LAUNCHER_PYTHON) >/dev/null || exit 1; \
		echo "$$platform: every dependency has a wheel"; \
	done

$(PRECOMPILED): .venv/installed $(wildcard questions/*.yaml questions/figures/* questions/*/*/* quiz/bank/*.py quiz/cache.py quiz/text/document.py engine/chart.py)
	@$(BIN)/python -m quiz.bank.precompile

.venv/installed: pyproject.toml requirements.lock
	@$(PYTHON) $(IS_NEW_ENOUGH) || { \
		echo "gken には Python $(OLDEST_PYTHON) 以降が必要です（$(PYTHON): $$($(PYTHON) --version 2>&1)）。"; \
		echo "make run PYTHON=python$(LAUNCHER_PYTHON) のように指定するか、docs/install.md の手順で入れてください。"; \
		exit 1; } >&2
	@# One that too old a Python began would keep that Python.
	@$(BIN)/python $(IS_NEW_ENOUGH) 2>/dev/null || rm -rf .venv
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	$(BIN)/python -m compileall -q quiz engine
	@touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable ".[dev]"
	@touch $@
