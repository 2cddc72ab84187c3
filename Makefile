PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Passed through the environment, so that quotes and $ in a question stay text.
export QUESTION := $(value Q)
unexport Q

.PHONY: run test lint notebook notebook-outputs eval bench data weights claims

run: $(VENV)/.with-base  ## Open the chat; make run Q="..." answers once
	@if [ -n "$$QUESTION" ]; then $(BIN)/advisor $(ARGS) -- "$$QUESTION"; else $(BIN)/advisor $(ARGS); fi

test: $(VENV)/.with-test
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.with-test $(VENV)/.with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

notebook: $(VENV)/.with-notebook
	$(BIN)/jupyter lab notebooks

notebook-outputs: $(VENV)/.with-test  ## Run the notebooks offline, and store their outputs
	$(BIN)/python notebooks/refresh.py

eval: $(VENV)/.with-base  ## Needs a model: see docs/models.md
	$(BIN)/python -m benchmarks.evaluation $(ARGS)

bench: $(VENV)/.with-bench  ## Needs ADVISOR_CASES_DIR: see docs/benchmarks.md
	for name in dates places questions conversations climate checks startup peer executor load; do \
		$(BIN)/python -m benchmarks.$$name || exit; \
	done

data: $(VENV)/.with-data  ## Rebuild the bundled places and climate: see docs/data.md
	PYTHONPATH=tools $(BIN)/python -m build_data $(ARGS)

weights: $(VENV)/.with-training  ## Refit the weights that choose among readings: see docs/questions.md
	$(BIN)/python -m training

claims: $(VENV)/.with-claims  ## Refit the network that reads what a reply claims: see docs/checks.md
	$(BIN)/python -m training.claims

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Python 3.11+ is needed: make PYTHON=python3.12")'
	@$(PYTHON) -m venv $(VENV)

$(VENV)/.with-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into $(VENV) ($*); this happens once." >&2
	@$(BIN)/python -m pip install --quiet -c constraints.txt -e '.$(if $(filter base,$*),,[$*])' >&2
	@touch $@
