# Every target sets up what it needs, given Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
export UF2
# Twice the cores, as the tests in a browser and over USB spend half their time waiting.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(min(2 * os.cpu_count(), 16))')

.PHONY: play quick test engines lint bench chip pictures hardware

play: .venv/.installed
	$(BIN)/tabledial play $(ARGS)

quick: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal -m "not slow" $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n $(WORKERS) --dist worksteal $(ARGS)

# On Debian it needs firefox-esr, webkit2gtk-driver and xvfb.
engines: .venv/.dev
	$(BIN)/pytest tests/engines/test_*.py $(ARGS)

lint: .venv/.dev .cache/typings/machine.pyi .cache/typings-esp32/machine.pyi
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/python -m tools.lint .cache/joints.py
	$(BIN)/mypy --config-file firmware/mypy.ini --show-error-context firmware .cache/joints.py
	$(BIN)/mypy --config-file firmware/mypy-esp32.ini firmware
	$(BIN)/mypy host_tools tools bench

bench: .venv/.dev
	$(BIN)/python -m bench $(ARGS)

chip: .venv/.dev
	@test -n "$$UF2" || { echo "Give a stock MicroPython image: make chip UF2=path/to/RPI_PICO.uf2"; exit 1; }
	$(BIN)/pytest -n auto tests/chip $(ARGS)

pictures: .venv/.dev
	$(BIN)/python -m tests.rig.manual.__main__

hardware:
	$(MAKE) -C hardware

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

# Adafruit's driver is only a check on our LED bytes, so its board support is left out.
.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/pip install --quiet --no-deps 'adafruit-circuitpython-neopixel>=6.4,<7'
	touch $@ .venv/.installed

.cache/typings/machine.pyi: | $(BIN)/pip
	$(BIN)/pip install --quiet --upgrade --target .cache/typings 'micropython-rp2-rpi_pico-stubs==1.29.*'

.cache/typings-esp32/machine.pyi: | $(BIN)/pip
	$(BIN)/pip install --quiet --upgrade --target .cache/typings-esp32 'micropython-esp32-stubs==1.29.*'
