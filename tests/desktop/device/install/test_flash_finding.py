"""What `flash` says when there is no board to install onto, or none afterwards."""

import os
import threading

import pytest
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from handheld import boards
from tabledial.cli.flash import Display, Model
from tabledial.device.install import board as repl
from tabledial.device.install import build, finding
from tabledial.errors import Problem
from tests.rig import builds
from tests.rig.desktop.desk import served, tabledial
from tests.rig.desktop.plugged import PluggedBoard
from tests.rig.player import Player

PICO, FEATHER, BRIDGE = (0x2E8A, 0x0005), (0x239A, 0x80F2), (0x1A86, 0x55D3)


def usb_port(device, usb_id, interface=None):
    port = ListPortInfo(device, skip_link_detection=True)
    (port.vid, port.pid), port.interface = usb_id, interface
    return port


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch, tmp_path):
    """The computer's ports. Its drives are the folders in `tmp_path`."""
    found = []
    monkeypatch.setattr(list_ports, "comports", lambda: found)
    monkeypatch.setattr(finding, "_DRIVES_BY_NAME", [f"{tmp_path}/*"])
    monkeypatch.setattr(finding, "_DRIVE_LETTERS", [tmp_path / "D", tmp_path / "E"])
    return found


@pytest.mark.parametrize("command", ["flash", "doctor"])
@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("Backup/notes", "", r"No board with MicroPython.*\n.*BOOTSEL.*micropython\.org"),
        ("RPI-RP2/INDEX.HTM", "", r"drive RPI-RP2.\nCopy to it a \.uf2"),
        ("E/INFO_UF2.TXT", "UF2 Bootloader v1.0\nBoard-ID: RP2350\n", r"drive RP2350.\nCopy"),
        ("CIRCUITPY/code.py", "", r"runs CircuitPython.*\n.*BOOTSEL"),
        ("D/boot_out.txt", "Adafruit CircuitPython 9.2.1", r"runs CircuitPython"),
    ],
)
def test_a_drive_tells_why_there_is_no_port(tmp_path, command, path, text, message):
    (tmp_path / path).parent.mkdir()
    (tmp_path / path).write_text(text)
    with pytest.raises(Problem, match=message):
        tabledial(tmp_path, command)


def test_an_s3picos_two_ports_are_one_board(plugged_in):
    plugged_in += [usb_port("bridge", BRIDGE), usb_port("own", (0x303A, 0x4001))]
    assert finding.only_port() == "own"


@pytest.mark.parametrize("command", ["flash", "doctor"])
def test_an_s3pico_with_no_micropython_is_known_by_its_ports(tmp_path, plugged_in, command):
    plugged_in += [usb_port("bridge", BRIDGE), usb_port("loader", (0x303A, 0x1001))]
    with pytest.raises(Problem, match=r"An ESP32.*\n.*esptool.*WAVESHARE_ESP32_S3_PICO"):
        tabledial(tmp_path, command)


def test_circuitpython_is_known_by_its_port(tmp_path, plugged_in):
    plugged_in.append(usb_port("P", (0x239A, 0x8108), "CircuitPython CDC control"))
    with pytest.raises(Problem, match="runs CircuitPython"):
        tabledial(tmp_path, "flash")


def test_of_several_boards_none_is_picked(tmp_path, plugged_in):
    plugged_in += [usb_port("A", PICO), usb_port("B", FEATHER), usb_port("C", (1, 2))]
    with pytest.raises(Problem, match=r"Several boards are plugged in: A, B.\n.*--device"):
        tabledial(tmp_path, "flash")


@pytest.mark.slow
def test_a_port_that_is_not_there_gets_the_systems_remedy(tmp_path):
    with pytest.raises(Problem, match=r"no device at.*\nPlug it in"):
        tabledial(tmp_path, "flash", "--device", tmp_path / "gone")


def test_a_port_with_no_prompt_may_have_no_micropython(tmp_path, monkeypatch):
    monkeypatch.setattr(repl, "_READ_TIMEOUT", 0.02)
    ours, theirs = os.openpty()
    with pytest.raises(Problem, match=r"No MicroPython prompt.*\n.*BOOTSEL"):
        tabledial(tmp_path, "flash", "--device", os.ttyname(theirs))
    os.close(ours)
    os.close(theirs)


def test_circuitpython_is_known_by_its_banner(tmp_path):
    def answer():
        os.read(ours, 1)
        os.write(ours, b"\r\nAdafruit CircuitPython 9.2.1 on 2024-11-20; Macropad RP2040\r\n>>> ")

    ours, theirs = os.openpty()
    threading.Thread(target=answer, daemon=True).start()
    with pytest.raises(Problem, match="runs CircuitPython"):
        tabledial(tmp_path, "flash", "--device", os.ttyname(theirs))
    os.close(ours)
    os.close(theirs)


def test_a_virtual_handheld_needs_no_flashing(tmp_path):
    with served(Player()) as url:
        assert "needs no flashing" in tabledial(tmp_path, "flash", "--device", url).output


@pytest.mark.slow
def test_the_one_board_is_found_without_being_named(tmp_path, plugged_in, monkeypatch):
    monkeypatch.setattr(build, "files", builds.files)
    with PluggedBoard(tmp_path, builds.files()) as board:
        plugged_in.append(usb_port(board.device, PICO))
        assert "has started" in tabledial(tmp_path, "flash").output


@pytest.mark.slow
def test_a_board_may_come_back_under_a_new_name(tmp_path, plugged_in, monkeypatch):
    gone = str(tmp_path / "gone")
    with PluggedBoard(tmp_path, builds.files()) as board:
        plugged_in.append(usb_port(board.device, PICO))
        assert finding.after_reset(gone, others=[]).role == "keeper"
        monkeypatch.setattr(finding, "_RESTART_SECONDS", 0.1)
        assert finding.after_reset(gone, others=[board.device]) is None


@pytest.mark.slow
def test_firmware_that_does_not_start_is_no_success(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "_RESTART_SECONDS", 0.1)
    with PluggedBoard(tmp_path) as board, pytest.raises(Problem, match="does not answer"):
        finding.after_reset(board.device, others=[])


def test_the_options_are_the_firmwares():
    assert (tuple(Model), tuple(Display)) == (boards.CHOICES["board"], boards.CHOICES["display"])
