"""KiCad's design rule check, and the one fault that it misses."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pcbnew

from hardware.board.drawing import off_sheet


def board_faults(board: pcbnew.BOARD) -> list[str]:
    return _drc_faults(board) + _vias_in_pads(board)


def _drc_faults(board: pcbnew.BOARD) -> list[str]:
    """Errors, warnings and unrouted connections alike."""
    board.BuildConnectivity()
    with TemporaryDirectory() as folder:
        report = Path(folder, "drc.txt")
        pcbnew.WriteDRCReport(board, str(report), pcbnew.EDA_UNITS_MILLIMETRES, True)
        return re.findall(r"^\[\w+\].*(?:\n +.*)*", report.read_text(), re.MULTILINE)


def _vias_in_pads(board: pcbnew.BOARD) -> list[str]:
    """Such a via draws solder away from the joint, and KiCad allows it within one net."""
    vias = [track for track in board.GetTracks() if track.Type() == pcbnew.PCB_VIA_T]
    return [
        f"[via_in_pad]: {pad.GetParent().GetReference()} at {off_sheet(via.GetPosition())}"
        for via in vias
        for pad in board.GetPads()
        if pad.HitTest(via.GetPosition(), via.GetWidth() // 2)
    ]
