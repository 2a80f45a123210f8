"""Which board and parts the firmware is told that it has."""

from typing import NamedTuple

from handheld import boards
from handheld.drivers.flash import FOLDER
from tabledial.device.install.board import Board
from tabledial.errors import Problem

PATH = f"{FOLDER}/{boards.CHOICE_FILE}"


class Choice(NamedTuple):
    board: str
    display: str
    found: tuple[str, ...] = ()  # what the self-test saved of the knob and the ring
    cells: str = ""  # their kind, if it has a bay for them

    @classmethod
    def usual(cls, board: str) -> "Choice":
        return cls(board, boards.pins(board).DISPLAY)

    def changed(self, board: str | None, display: str | None) -> "Choice":
        """Another board brings its usual parts, unless a display is named."""
        choice = Choice.usual(board) if board and board != self.board else self
        return choice._replace(display=display or choice.display)

    def with_cells(self, kind: str | None, board: Board) -> "Choice":
        """Unless their kind is named or known, a board with a bay is taken to have alkalines."""
        pins = boards.pins(self.board).CELLS
        if kind and not pins:
            raise Problem(f"A {self.board} has no bay for cells.", "Leave out --cells.")
        kind = kind or self.cells
        if not kind and pins and board.is_grounded(pins["fitted"]):
            kind = "alkaline"
        return self._replace(cells=kind)

    def encode(self) -> bytes:
        words = (self.board, self.display, *self.found, self.cells)
        return " ".join(filter(None, words)).encode() + b"\n"


def stored(board: Board) -> Choice | None:
    if boards.CHOICE_FILE not in board.names(FOLDER):
        return None
    words = boards.named(board.beginning(PATH))
    if not words:
        return None
    choice = Choice.usual("pico").changed(words.pop("board", None), words.pop("display", None))
    cells = words.pop("cells", "").replace("no-cells", "")
    return choice._replace(found=tuple(words.values()), cells=cells)


def likely(board: Board) -> Choice:
    """A MacroPad runs the Feather's build of MicroPython."""
    if board.interpreter.port == "esp32":
        return Choice.usual("s3pico")
    return Choice.usual("macropad" if "Feather RP2040" in board.interpreter.machine else "pico")
