"""Each fault is planted in the real case, and the checks must name it."""

import pcbnew
import pytest
from trimesh import Trimesh

from hardware.case.checks import clearance_faults, printing_faults
from hardware.case.fitted import read_board
from hardware.case.pieces import PIECES, Piece, on_bed, render
from hardware.outputs import BOARD

TRAY, LID, HOOD, KEYCAPS, KNOB = PIECES
Assembled = dict[Piece, Trimesh]


@pytest.fixture(scope="module")
def assembled() -> Assembled:
    return {piece: render(piece) for piece in PIECES}


@pytest.fixture
def board() -> pcbnew.BOARD:
    return pcbnew.LoadBoard(str(BOARD))


def test_a_missing_triangle(assembled: Assembled) -> None:
    tray = on_bed(TRAY, assembled[TRAY])
    holed = Trimesh(tray.vertices, tray.faces[1:])
    assert printing_faults("tray", holed) == ["tray is not watertight"]


def test_a_lid_printed_the_wrong_way_up(assembled: Assembled) -> None:
    (fault,) = printing_faults("lid", on_bed(LID._replace(upside_down=False), assembled[LID]))
    assert "needs support" in fault


@pytest.mark.parametrize(
    ("ref", "right", "fault"),
    [
        ("J2", 1.5, "lid hits J2"),
        ("U1", -1.5, "lid hits U1"),
        ("SW7", 1, "knob hits SW7"),
        ("DS1", 4, "hood hits DS1"),
        ("SW1", -5, "tray hits SW1"),
    ],
)
def test_a_part_moved_after_the_case_was_made(
    assembled: Assembled, board: pcbnew.BOARD, ref: str, right: float, fault: str
) -> None:
    board.FindFootprintByReference(ref).Move(pcbnew.wxPointMM(right, 0))
    assert fault in clearance_faults(assembled, read_board(board))


@pytest.mark.parametrize(
    ("piece", "fault"), [(TRAY, "tray hits the board"), (KEYCAPS, "lid hits keycaps")]
)
def test_a_piece_set_too_high(
    assembled: Assembled, board: pcbnew.BOARD, piece: Piece, fault: str
) -> None:
    raised = assembled[piece].copy()
    raised.apply_translation((0, 0, 0.6))
    assert fault in clearance_faults({**assembled, piece: raised}, read_board(board))
