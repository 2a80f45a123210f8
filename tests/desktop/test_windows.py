"""What Windows does otherwise, on stand-ins that follow the sources in docs/testing.md."""

import errno
import json
import os
import socket
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import serial
from serial.urlhandler import protocol_loop

from tabledial.archive.export import replacing
from tabledial.client import connect
from tabledial.device import ports
from tabledial.device.restore import Attempt
from tabledial.phones.register import Register
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.web.listening import HOST, PLAYS_USB, last_port
from tests.rig.desktop import pages
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.phones import hosting
from tests.rig.player import Player

ACCESS_DENIED, SHARING_VIOLATION = 5, 32


class Scanner:
    """It has a file open whenever that is to be replaced or removed. Only a sleep passes time."""

    def __init__(self, monkeypatch):
        self.holds_for, self.refusals, self._waited = 1.0, 0, 0.0
        monkeypatch.setattr(time, "sleep", self._sleep)
        monkeypatch.setattr(os, "replace", self._hindered(os.replace, ACCESS_DENIED))
        monkeypatch.setattr(os, "unlink", self._hindered(os.unlink, SHARING_VIOLATION))

    def _sleep(self, seconds):
        self._waited += seconds

    def _hindered(self, act, code):
        def hindered(*paths):
            if Path(paths[-1]).exists() and self._waited < self.holds_for:
                self.refusals += 1
                error = PermissionError(errno.EACCES, "Access is denied", str(paths[-1]))
                error.winerror = code
                raise error
            self._waited = 0.0
            act(*paths)

        return hindered


@pytest.fixture
def scanner(monkeypatch):
    return Scanner(monkeypatch)


def test_play_goes_on_beside_a_scanner_and_all_is_saved(scanner, tmp_path):
    player = Player(flash=Filesystem(tmp_path)).start()
    player.arrange("roll", "2d6")
    assert scanner.refusals
    assert Player(flash=Filesystem(tmp_path)).events()[-1].kind == "roll"


def test_a_virtual_flash_renames_and_removes_beside_a_scanner(scanner, tmp_path):
    for name in "abc":
        (tmp_path / name).write_text(name)
    flash = Filesystem(tmp_path)
    flash.rename("a", "b")
    flash.remove("c")
    assert Filesystem(tmp_path).files == flash.files == {"b": b"a"}


def test_seats_a_restore_and_an_export_are_saved_beside_a_scanner(scanner, tmp_path):
    for word in ("old", "new"):
        Register(word).write(tmp_path / "phones.json")
        Attempt([], word, 1, {}).save(tmp_path)
        with replacing(tmp_path / "log.csv", "utf-8") as out:
            out.write(word)
    assert Register.read(tmp_path / "phones.json").link == "new"
    assert json.loads((tmp_path / "restore.json").read_text())["journal"] == "new"
    assert (tmp_path / "log.csv").read_text() == "new"


def test_a_file_that_is_never_let_go_is_named_and_left_whole(scanner, tmp_path):
    path, scanner.holds_for = tmp_path / "phones.json", float("inf")
    Register("old").write(path)
    with pytest.raises(PermissionError, match=r"another program.*phones\.json"):
        Register("new").write(path)
    assert Register.read(path).link == "old"


class Esp32Port(protocol_loop.Serial):
    """Closed as Windows does it, DTR first. A chip hears nothing of a line that falls after."""

    lines = (False, False)  # DTR and RTS, as the chip last heard them
    is_in_bootloader = False

    def open(self):
        super().open()
        self._update_rts_state()

    def close(self):
        if self.is_open:
            self.dtr = False
        super().close()

    def _update_rts_state(self):
        lines = self.dtr, self.rts
        self.is_in_bootloader |= (self.lines, lines) == ((False, True), (True, False))
        self.lines = lines

    _update_dtr_state = _update_rts_state


@pytest.mark.parametrize("left", [(False, False), (False, True)], ids=["low", "with RTS high"])
def test_a_port_opens_with_both_lines_high_and_closes_with_both_low(monkeypatch, left):
    port = Esp32Port()
    port.port, port.lines = "loop://", left
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: port.open() or port)
    with ports.open_port("COM3"):
        assert port.lines == (True, True)
    assert (port.lines, port.is_in_bootloader) == ((False, False), False)


@pytest.mark.slow
def test_a_caller_who_hangs_up_at_once_shuts_nobody_out(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(pages.__file__).with_name("proactor")), os.pathsep)

    async def scene(session):
        await Caller(session, table.link).sit(table.link, "Ada")
        assert (await Caller(session, table.page).ask("/"))[0] == 200

    with hosting(tmp_path) as table:
        usb = f"socket://{HOST}:{last_port(tmp_path, PLAYS_USB)}"
        for address in map(urlsplit, (table.link, table.page, usb)):
            with socket.create_connection((address.hostname, address.port), pages.PATIENCE) as line:
                assert line.recv(1) == b""
        call(scene)
        with connect(usb) as client:
            assert client.status().role == "keeper"
