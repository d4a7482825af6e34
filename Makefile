PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
SUDO := $(shell [ "$$(id -u)" = 0 ] || echo sudo)
APT := $(SUDO) apt-get update -qq && $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq

.PHONY: demo test test-long lint test-browser test-install fuzz chaos bench check-model picture pins redis chromium

demo: .venv/installed redis
	@$(BIN)/spadework demo

test: .venv/installed-dev .venv/reference-mcp/installed redis
	$(BIN)/pytest -n 4 --dist loadgroup --no-loadscope-reorder -q -m "not long"

test-long: .venv/installed-dev .venv/reference-mcp/installed redis
	$(BIN)/pytest -n 4 -q -m long

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-browser: .venv/installed-dev redis chromium
	$(BIN)/pytest -q tests/browser/test_page.py

test-install: .venv/installed-dev redis
	$(BIN)/pytest -q tests/install/test_install.py tests/install/test_features.py

fuzz: .venv/installed-dev
	FUZZ_TIMES=$(or $(TIMES),60) $(BIN)/pytest -q --timeout 0 --tb short tests/fuzz

chaos: .venv/installed-dev redis
	$(BIN)/python -m tests.chaos.run $(ARGS)
	$(BIN)/python -m tests.chaos.firings
	$(BIN)/python -m tests.chaos.upgrade

bench: .venv/installed-dev .venv/agno/installed .venv/django/installed redis
	$(BIN)/python -m tests.benchmarks $(ARGS)

check-model: .venv/installed-dev redis
	$(BIN)/python -m tests.real_model

picture: .venv/installed-dev redis chromium
	$(BIN)/python -m tests.browser.picture

pins:
	$(PYTHON) -m venv --clear .venv/pins
	.venv/pins/bin/pip install --quiet --editable '.[dev]'
	.venv/pins/bin/pip freeze --exclude-editable > constraints.txt
	rm -r .venv/pins

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Spadework needs Python 3.11 or later. Run: make PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { $(APT) python3-venv; }
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(PIP) --editable '.[dev]'
	@touch $@

# An MCP server that we did not write, in an environment of its own.
.venv/reference-mcp/installed: tests/support/reference-mcp.txt
	@command -v git >/dev/null || { $(APT) git; }
	$(PYTHON) -m venv .venv/reference-mcp
	.venv/reference-mcp/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

# The peer that the benchmarks compare with.
.venv/agno/installed:
	$(PYTHON) -m venv .venv/agno
	.venv/agno/bin/pip install --quiet --disable-pip-version-check 'agno[slack,os,sqlite]==3.1.10' openai
	@touch $@

# Django's documentation, which the benchmark of documents searches.
.venv/django/installed: .venv/installed
	$(BIN)/pip download --quiet --no-deps --no-binary django --dest .venv/django django==5.2
	tar -xzf .venv/django/*.tar.gz -C .venv/django
	@touch $@

redis:
	@command -v redis-server >/dev/null || command -v valkey-server >/dev/null || { \
		echo "Installing Redis from the system's packages."; \
		if command -v apt-get >/dev/null; then $(APT) redis-server; \
		elif command -v brew >/dev/null; then brew install redis; \
		else echo "Install Redis 7.0+ or Valkey, then run make again." >&2; exit 1; fi; }

chromium:
	@command -v chromium >/dev/null || { $(APT) chromium fonts-noto-color-emoji; }
