"""Checks the circuit and writes its netlist."""

import re

from skidl import KICAD6

from hardware.circuit.design import Handheld
from hardware.circuit.erc import erc_faults
from hardware.outputs import NETLIST, require_clean

circuit = Handheld().circuit
require_clean("ERC", erc_faults(circuit))

circuit.no_files = True
netlist = str(circuit.generate_netlist(tool=KICAD6, do_backup=False, track_src=False))
# The date and the path of the checkout would make every run's file differ.
NETLIST.write_text(re.sub(r'\((date|source) "[^"]*"\)', r'(\1 "")', netlist) + "\n")
