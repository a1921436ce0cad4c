PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
# Checks and tests keep out of the data folder that `make run` uses.
SCRATCH := DATA_DIR=.cache/data

.PHONY: run test test-slow test-tours test-cluster test-package test-upgrade test-browsers test-network test-accessibility test-translations messages lint lint-js browser kernels

run: .venv/.run
	$(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

# The kernels compile on one core while the linters and the browser's installation take the other.
test: .venv/.dev
	$(MAKE) -j 2 kernels lint browser
	$(BIN)/pytest -n 2 --dist loadfile -m "not slow"

test-slow: .venv/.dev
	$(BIN)/pytest -n 2 --dist loadfile -m slow

test-tours: browser
	$(BIN)/pytest -n 3 --dist loadfile tests/browser/tours

test-cluster: browser
	$(BIN)/python -m tests.support.services
	$(BIN)/python -m tests.cluster.run

test-package: browser
	$(BIN)/pytest -n 2 tests/package

test-upgrade: browser
	$(BIN)/python -m tests.support.services
	$(BIN)/pytest -n 2 --dist loadfile tests/upgrade

test-browsers: .venv/.dev
	$(BIN)/python -m tests.other_browsers.drivers
	$(BIN)/pytest tests/other_browsers

test-network: browser
	$(BIN)/pytest -n 3 tests/browser/network

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(SCRATCH) $(BIN)/python manage.py makemigrations --check --dry-run

lint-js: node_modules/.package-lock.json
	npm run check

test-accessibility: browser node_modules/.package-lock.json
	$(BIN)/pytest -n 3 tests/browser/accessibility

test-translations: .venv/.dev
	$(BIN)/pytest tests/translations

# Collects new sentences into locale/, and compiles those that have been translated.
messages: .venv/.run
	$(SCRATCH) $(BIN)/python manage.py makemessages --all --no-location --no-obsolete --no-wrap \
		--extension html,py,txt --ignore "requirements*" --ignore node_modules --ignore tests --ignore data
	$(SCRATCH) $(BIN)/python manage.py compilemessages --ignore ".*" --ignore node_modules

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

kernels: .venv/.run
	$(SCRATCH) $(BIN)/python manage.py shell --no-imports -c "from solver.engine import warm; warm.warm_up()"

browser: .venv/.dev
	$(BIN)/python -m tests.support.chromium

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	@$(PYTHON) -c 'import platform, sys; sys.exit(sys.version_info >= (3, 14) and (sys.platform, platform.machine()) == ("darwin", "x86_64") and "An Intel Mac needs Python 3.13 or older. Try: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements.txt
	@touch $@

.venv/.dev: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements-dev.txt
	@touch $@ .venv/.run
