"""Which board and display the firmware is told that it has."""

from typing import NamedTuple

from handheld import boards
from handheld.drivers.flash import FOLDER
from tabledial.install.board import Board

PATH = f"{FOLDER}/{boards.CHOICE_FILE}"


class Choice(NamedTuple):
    board: str
    display: str

    @classmethod
    def usual(cls, board: str) -> "Choice":
        return cls(board, boards.pins(board).DISPLAY)

    def changed(self, board: str | None, display: str | None) -> "Choice":
        """Another board brings its usual display, unless one is named."""
        choice = Choice.usual(board) if board and board != self.board else self
        return Choice(choice.board, display or choice.display)

    def encode(self) -> bytes:
        return f"{self.board} {self.display}\n".encode()


def stored(board: Board) -> Choice | None:
    if boards.CHOICE_FILE not in board.names(FOLDER):
        return None
    words = board.beginning(PATH).decode(errors="replace").split()
    model = next((name for name in boards.BOARDS if name in words), None)
    display = next((name for name in boards.DISPLAYS if name in words), None)
    return Choice.usual("pico").changed(model, display) if model or display else None


def likely(board: Board) -> Choice:
    """A MacroPad runs the Feather's build of MicroPython."""
    return Choice.usual("macropad" if "Feather RP2040" in board.interpreter.machine else "pico")
