"""Each way that a port can fail gets its cause, and the remedy for the user's system."""

import errno
import os
import socket

import pytest
import serial

from tabledial.client import connect
from tabledial.device import ports
from tabledial.errors import Problem

needs_pty = pytest.mark.skipif(not hasattr(os, "openpty"), reason="this system has no pty")


@pytest.fixture
def silent_port():
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def posix(code):
    return serial.SerialException(code, f"could not open port P: {os.strerror(code)}")


def windows(error):
    return serial.SerialException(f"could not open port 'P': {error!r}")


@pytest.mark.parametrize(
    ("system", "error", "cause", "remedy"),
    [
        ("linux", posix(errno.ENOENT), "no device", "/dev/ttyACM0"),
        ("linux", posix(errno.EACCES), "not allowed", "dialout"),
        ("linux", posix(errno.EBUSY), "Another program", "fuser -v P"),
        ("darwin", posix(errno.ENOENT), "no device", "/dev/cu.usbmodem"),
        ("darwin", posix(errno.EPERM), "not allowed", "System Settings"),
        ("darwin", posix(errno.EBUSY), "Another program", "lsof P"),
        ("win32", windows(FileNotFoundError(2, "Cannot find")), "no device", "Device Manager"),
        ("win32", windows(PermissionError(13, "Access is denied.")), "Another program", "Thonny"),
        ("freebsd14", posix(errno.ENOENT), "no device", "--device"),
    ],
)
def test_the_remedy_is_for_the_users_system(system, error, cause, remedy):
    first, second = str(ports.explain("P", error, system)).split("\n")
    assert cause in first
    assert remedy in second


def test_no_handheld_is_plugged_in(monkeypatch):
    monkeypatch.setattr(ports.list_ports, "comports", list)
    with pytest.raises(Problem, match=r"No handheld.*\nPlug it in"), connect(None):
        pass


def test_what_is_no_port_says_so(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    for name, cause in [
        (tmp_path / "gone", "no device"),
        (notes, "not a serial"),
        ("x://", "x://"),
    ]:
        with pytest.raises(Problem, match=cause), ports.open_port(str(name)):
            pass
    assert notes.read_text() == "mine"


def test_nothing_listens_at_a_url():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        port = ports.open_port(f"socket://127.0.0.1:{unheard.getsockname()[1]}")
        with pytest.raises(Problem, match=r"Nothing is listening.*\n.*tabledial virtual"), port:
            pass


@needs_pty
def test_a_port_is_opened_for_one_program_alone(silent_port):
    first, second = ports.open_port(silent_port), ports.open_port(silent_port)
    with first, pytest.raises(Problem, match="Another program is using"), second:
        pass


def test_dtr_is_raised():
    with ports.open_port("loop://") as looped:
        assert looped.dsr  # a loopback wires DTR to DSR
