"""`virtual`, and the pacing of a virtual handheld in real time."""

import asyncio
import json
import socket
import time
from urllib.parse import urlsplit

import pytest

from handheld.ui import font
from handheld.ui.canvas import Canvas
from tablecore.protocol import frames
from tablecore.protocol.replication import BURST
from tabledial.client import connect
from tabledial.errors import Problem
from tabledial.virtual import reading
from tabledial.virtual.fingers import Fingers
from tabledial.virtual.live import LiveChain
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.parts.usb import BUSY
from tabledial.virtual.unit import Unit
from tabledial.web.listening import listen
from tests.rig.desktop.desk import start, tabledial
from tests.rig.desktop.pages import PATIENCE, running
from tests.rig.player import Player


def output(folder, *arguments):
    program = start(folder, *arguments)
    printed, errors = program.communicate(timeout=PATIENCE)
    assert program.returncode == 0, errors
    return printed


def opened(device):
    address = urlsplit(device)
    return socket.create_connection((address.hostname, address.port), timeout=PATIENCE)


@pytest.mark.slow
def test_the_demo_syncs_into_another_folder_and_is_played_once(tmp_path):
    handheld, laptop = tmp_path / "a", tmp_path / "b"
    with running(handheld, "virtual", "--demo") as device:
        assert device.startswith("socket://127.0.0.1:")
        output(laptop, "sync", "--device", device)
    events = json.loads(output(laptop, "log", "--json"))
    kinds = {event["kind"] for event in events}
    assert kinds >= {"initiative", "goal", "unopposed", "mooks", "undo", "roll", "recover"}
    story = output(laptop, "log")
    assert all(words in story for words in ("Slowed", "Reputation lost", "out of the fight"))
    with running(handheld, "virtual", "--demo") as device:
        assert f"0 new events, {len(events)} in all" in output(laptop, "sync", "--device", device)


@pytest.mark.slow
def test_one_program_at_a_time(tmp_path):
    with running(tmp_path, "virtual") as device:
        with connect(device) as first, opened(device) as second:
            second.sendall(frames.encode(["hello"]))
            assert second.makefile("rb").read() == BUSY
            with pytest.raises(Problem, match="Another program is using"), connect(device):
                pass
            assert first.status().count == 0
        with connect(device) as third:
            assert third.status().role == "keeper"
        with pytest.raises(Problem, match="Another `tabledial virtual` is using"):
            tabledial(tmp_path, "virtual")


def test_a_browser_is_not_taken_for_a_serial_program(tmp_path):
    with running(tmp_path, "virtual") as device, opened(device) as browser:
        browser.sendall(b"POST / HTTP/1.1\r\n\r\n" + frames.encode(["hello"]))
        assert browser.recv(100) == b""


def play_out(player, fingers, ms):
    until = player.board.now + ms
    while player.board.now < until:
        fingers.move()
        player.unit.step()


def test_no_tap_or_click_of_a_burst_is_lost_in_slow_saves():
    player = Player().start()
    player.board.save_ms = lambda: 400
    fingers = Fingers(player.board)
    for _ in range(5):
        fingers.set_key("blood", True)
        fingers.set_key("blood", False)
        fingers.turn(2)
        fingers.turn(3)
        fingers.set_key("ok", True)
        fingers.set_key("ok", False)
    play_out(player, fingers, 6000)
    assert [event.facts().get("cost") for event in player.events()[2:]] == [4] * 5


def test_a_hold_that_had_to_wait_is_still_a_hold():
    player = Player().start()
    player.arrange("correct", 1, {"blood": 1})
    fingers = Fingers(player.board)
    for _ in range(10):
        fingers.set_key("blood", True)
        fingers.set_key("blood", False)
    fingers.set_key("ok", True)
    play_out(player, fingers, 700)
    fingers.set_key("ok", False)
    play_out(player, fingers, 1500)
    assert player.events()[-1].facts()["full"] is True


def test_simulated_time_follows_the_clock_and_never_outruns_it():
    async def seconds_for(ms):
        chain, began = LiveChain([Unit()]), time.monotonic()
        ticking = asyncio.create_task(chain.run())
        while chain.units[0].board.now < ms:
            await asyncio.sleep(0.01)
        ticking.cancel()
        return time.monotonic() - began

    assert asyncio.run(asyncio.wait_for(seconds_for(600), PATIENCE)) > 0.5


def test_the_last_port_is_used_again_where_it_is_free(tmp_path):
    def port_taken(asked=None):
        with listen(tmp_path, "virtual", asked) as listener:
            return listener.getsockname()[1]

    first = port_taken()
    assert port_taken() == first
    with socket.create_server(("127.0.0.1", first)):
        assert port_taken() != first
    with running(tmp_path, "virtual", "--port", first) as device:
        assert urlsplit(device).port == first
    (tmp_path / "ports" / "virtual").write_bytes(b"\xff")
    assert port_taken() > 0


@pytest.mark.slow
def test_no_part_of_a_burst_is_dropped(tmp_path):
    player = Player(flash=Filesystem(tmp_path / "handhelds/virtual/1")).start()
    with running(tmp_path, "virtual") as device, connect(device) as handheld:
        for _ in range(30):
            handheld.command(["note", None, "Rain " * 15])
        assert len(handheld.exchange(["burst", player.node.shelf.journal.id, 0, 0])) == BURST


@pytest.mark.parametrize(
    ("draw", "text"),
    [
        *((font.double, text) for text in ("61.7%", "100.0%", "-6", "Wait…")),
        *((draw, text) for draw in (font.large, font.huge) for text in ("-6", "-12", "+3", "-1")),
    ],
)
def test_large_signs_and_full_stops_are_read(draw, text):
    canvas = Canvas()
    canvas.sprite(1, draw(text))
    assert reading.read(b"".join(canvas.pages())) == ["", text, *[""] * 6]
