"""Builds the board from the netlist, checks it, and writes it with its Gerbers."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pcbnew

from hardware.board.assemble import assemble
from hardware.board.checks import board_faults
from hardware.board.gerbers import write_gerbers
from hardware.circuit.netlist import Netlist
from hardware.outputs import BOARD, GERBERS, NETLIST, require_clean

with TemporaryDirectory() as folder:
    draft = Path(folder, BOARD.name)
    board = assemble(Netlist(NETLIST.read_text()), draft)
    require_clean("DRC, routing and vias", board_faults(board))

    pcbnew.SaveBoard(str(draft), board)
    for suffix in (".kicad_pcb", ".kicad_pro"):  # the project file holds the design rules
        shutil.copy(draft.with_suffix(suffix), BOARD.with_suffix(suffix))
    write_gerbers(board, GERBERS)
