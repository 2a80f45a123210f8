"""The installer against the rp2 port itself: its USB, raw REPL, flash and hard reset."""

from handheld import bundle
from tablecore import VERSION
from tabledial.client import Client
from tabledial.device.install import build
from tabledial.device.install.board import Board
from tabledial.device.install.plan import carry_out, make_plan
from tests.rig.chip import Chip, SerialPort, mpremote_transport


def test_a_running_handheld_is_updated_and_starts_again(image):
    files = build.files()
    old = files | {bundle.FILE: files[bundle.FILE] + b"\0", "/lib/handheld/gone/old.py": b"#"}
    chip = Chip(image, old)

    def handheld():
        return Client(SerialPort(chip), clock=lambda: chip.now_ms / 1000, patience=10)

    handheld().command(["note", None, "It begins to rain"])
    before = handheld().status()

    with mpremote_transport(chip) as transport:
        board = Board(transport, build.mpy_format())
        assert board.interpreter.port == "rp2"
        carry_out(board, make_plan(board, files), lambda size: None)
        board.reset()
        chip.run(500)

    after = handheld().status()
    assert (after.version, after.journal, after.count) == (VERSION, before.journal, before.count)
    assert after.round != before.round  # it holds the id of the boot
    on_chip = {f"/{path}": data for path, data in chip.files().items()}
    assert {path: on_chip[path] for path in on_chip if "/tabledial/" not in path} == files
