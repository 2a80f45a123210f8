# Generates and checks the hardware. Run install-tools.sh once first.

ROOT := $(abspath ..)
WORK := $(ROOT)/.cache/hardware
VENV := $(WORK)/venv
TOOLS := $(VENV)/installed
# Only the system's Python can import KiCad's pcbnew.
SYSTEM_PYTHON ?= /usr/bin/python3
# SKiDL drops log files in the current folder.
RUN := cd $(WORK) && PYTHONPATH=$(ROOT):$(ROOT)/firmware $(VENV)/bin/python -m

.PHONY: all circuit board case guide faults lint

all: guide faults lint

circuit: $(TOOLS)
	$(RUN) hardware.circuit

board: circuit
	$(RUN) hardware.board

case: board
	$(RUN) hardware.case

guide: case
	$(RUN) hardware.guide

faults: case
	$(RUN) pytest -q -p no:cacheprovider $(ROOT)/hardware/tests

lint: $(TOOLS)
	$(RUN) mypy --config-file $(ROOT)/hardware/mypy.ini $(ROOT)/hardware

$(TOOLS): requirements.txt
	$(SYSTEM_PYTHON) -m venv --system-site-packages $(VENV)
	$(VENV)/bin/pip install --quiet -r requirements.txt
	touch $@
