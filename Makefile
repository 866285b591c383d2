PYTHON ?= python3

.PHONY: play test

# Playing has an environment of its own, so that it never waits for PyTorch.
play: .venv-play/.ready
	@.venv-play/bin/fof serve

test: .venv/.ready
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports
	.venv/bin/pytest -q -n auto
	FOF_OPTIMISE=0 .venv/bin/python tools/check_compiled.py eastfront

.venv-play/.ready: pyproject.toml
	$(PYTHON) -m venv .venv-play
	.venv-play/bin/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.ready: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@
