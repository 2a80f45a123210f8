"""The installed firmware on the rp2 port itself: played by its pins, and read off its I2C bus."""

import itertools
import re

import pytest

from handheld.drivers.keys import HOLD_MS
from tablecore import VERSION, events
from tablecore.modules import short_name
from tablecore.protocol import frames
from tabledial.archive import Archive
from tabledial.device.sync import sync
from tests.rig import builds
from tests.rig.chip import SerialPort, evaluate, execute, fast_core
from tests.rig.chip.handheld import UNIT, ChipPlayer
from tests.rig.soak import tables
from tests.rig.soak.run import VARIANTS, Failure, soak
from tests.rig.stored_table import StoredTable

EDGE_MS = 2  # 125 clicks a second
MOST_NAMES = 2540  # in MicroPython's first seven pools
STACK = 8 * 1024  # of the rp2 port

# Notes each bid as the keeper takes it: a better hold on it than anyone at the REPL could get.
SPY = builds.script("""
from handheld import bundle
bundle.mount()
from tablecore.journal.sealing import Round
seal, held = Round.seal, []
def spy(self, sender, seat, padded):
    seal(self, sender, seat, padded)
    for bids in self.__dict__.values():
        if isinstance(bids, dict) and isinstance(bids.get(seat), list):
            held.append((self, bids[seat], repr(bids[seat])))
Round.seal = spy
""").encode()

# Every kind of object, and every short list, that names and attributes lead to.
WALK = """
import sys
def walk():
    pages, kinds, lists, todo = {}, set(), set(), [list(sys.modules.values()) + [globals()]]
    while todo:
        if not todo[-1]:
            todo.pop()
            continue
        each = todo[-1].pop()
        kinds.add(type(each).__name__)
        if isinstance(each, (int, str, bytes)):
            continue
        seen = pages.setdefault(id(each) >> 13, set())  # as the heap has no gap for one set
        if id(each) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, dict):
            todo.append(list(each.values()))
        elif isinstance(each, (list, tuple)):
            todo.append(list(each))
            if len(each) == 3:
                lists.add(repr(each))
        elif hasattr(each, "__dict__"):
            todo.append(list(each.__dict__.values()))
    return sorted(kinds), sorted(lists)
"""

# Once the spare pin falls, the least allocation sets off a collection.
COLLECT_AT_ONCE = b"""
import gc, machine
pin = machine.Pin(28, machine.Pin.IN, machine.Pin.PULL_UP)
pin.irq(lambda _: gc.threshold(1), pin.IRQ_FALLING)
"""

# A second knob on spare pins, armed just after the first, which can spin while the first one plays.
# Each import from then on notes how much of the C stack it found in use.
SECOND_KNOB = builds.script(f"""
import machine, micropython, sys
from handheld import bundle
bundle.mount()
key, knob, deepest = bundle.key, None, 0
def noting(path):
    global knob, deepest
    if path == "/{short_name("handheld.session")}" and not knob:
        a, b = (machine.Pin(number, machine.Pin.IN, machine.Pin.PULL_UP) for number in (26, 27))
        knob = sys.modules["{short_name("handheld.drivers.knob")}"].Knob(a, b)
        machine.Pin(28, machine.Pin.OUT, value=1)
    if knob:
        deepest = max(deepest, micropython.stack_use())
    return key(path)
bundle.key = noting
""").encode()


def power_on(image, **options) -> ChipPlayer:
    return ChipPlayer(image, slow_flash=True, **options)


def test_an_action_and_a_roll_outlast_a_reboot_and_reach_the_desktop(image, tmp_path):
    player = power_on(image).start()
    assert player.lines()[1] == "▶Ada 10 10 10"
    assert sum(map(any, player.board.leds())) == 10

    player.challenge("Bo", "sweat", "Captain Voss", "blood")
    player.start_bidding()
    player.bid_round(4, 1)
    player.bid_round({"sweat": 3, "tears": 2}, {"blood": 2})
    player.press("ok")
    player.await_home()
    player.press("roll")
    player.expect("Roll:again")
    rolled = player.screen()
    player.press("ok")
    player.await_home()
    counts = [line.lstrip("▶") for line in player.lines()[1:7]]
    assert counts[1] == "Bo 10 3 8"
    assert counts[3] == "Captain Voss † 9 12 13"

    player.reboot()
    assert not any(player.lines())
    player.expect("Last time", "2d6 rolls", within=5000)
    player.press("ok")
    player.await_home()
    assert [line.lstrip("▶") for line in player.lines()[1:7]] == counts

    client, _ = player.connect()
    with Archive(tmp_path) as archive:
        (synced,) = sync(client, archive)
        archived = [event for event, _ in archive.replay(synced.journal, 1, synced.added)]
    (in_flash,) = (data for name, data in player.stored().items() if synced.journal in name)
    assert [event.record() for event in archived] == [*filter(None, in_flash.split(b"\n"))]
    kinds = ["checkpoint", "roster", "declare", "initiative", "goal", "roll"]
    assert [event.kind for event in archived] == kinds
    assert archived[4].facts()["bids"] == [[0, 3, 2], [2, 0, 0]]
    assert str(archived[5].facts()["total"]) in rolled.splitlines()[3]
    report = client.report()
    assert (report["chip"], report["display_answers"]) == ("RP2040", True)
    player.check_for_faults()


def test_the_knobs_interrupt_counts_every_click_through_the_imports_of_a_screen(image):
    """One exception in it, as for want of stack, would turn it off."""
    player = ChipPlayer(image, files={"/boot.py": SECOND_KNOB})
    chip, edges, clicks = player.chip, itertools.cycle([(26, 0), (27, 0), (26, 1), (27, 1)]), []
    spinning = True

    def spin():
        if spinning and chip.output(28):
            chip.set_pin(*(edge := next(edges)))
            clicks.extend([1] * (edge == (27, 1)))

    chip.every(EDGE_MS, spin)
    player.expect("ready-made")
    spinning = False  # through a save, which stops interrupts
    player.start()
    spinning = True
    player.press("blood")  # the rules and commands of a game, from inside a screen
    player.expect("Blood")
    spinning = False
    assert b"Uncaught" not in chip.usb_read()

    counted, deepest = evaluate(chip, "(knob.take(), deepest)")
    assert counted == len(clicks) > 50
    assert 4096 < deepest < STACK - 2048  # the rest is for littlefs, and then the interrupt


def test_the_knob_counts_after_a_spin_through_the_deepest_import(image):
    """That is the keeper's, as it takes a seal. Clicks are dropped then, but not afterwards."""
    player = ChipPlayer(image).start()
    player.challenge("Ada", "blood", "Captain Voss", "sweat")
    player.press("ok", "ok")
    player.turn(1)
    player.board.set_key("ok", True)
    player.board.set_key("ok", False, HOLD_MS + 20)
    player.wait(HOLD_MS - 20)
    player.wait(player.board.turn(100, edge_ms=0.5) + 200)
    player.expect("Ada has sealed")
    player.press("ok")
    player.turn(1)
    values = [int(player.lines()[2])]
    for way in (1, -1):
        player.turn(way)
        values.append(int(player.lines()[2]))
    assert values[1] in (values[0] + 1, 0) and values[2] == values[0]
    player.check_for_faults()


def test_a_display_that_loses_power_comes_back_with_nothing_allocated(image):
    player = power_on(image, files={"/boot.py": COLLECT_AT_ONCE})
    player.expect("ready-made")
    player.wait(2100)  # past the chores that follow a redraw
    before = player.board.display.pixels()
    player.chip.set_pin(28, 0)
    player.wait(50)
    player.board.display.reset()
    deadline = player.chip.now_ms + 3000
    while player.board.display.pixels() != before:
        assert player.chip.now_ms < deadline
        assert longest_awake(player, 50) < 8  # a page takes 3 ms, and a collection 20


def test_back_held_at_power_on_gives_the_repl(image):
    player = power_on(image)
    player.board.set_key("back", True)
    player.chip.run_until(lambda: b">>> " in player.chip.usb.received, timeout_ms=2000)
    assert b"Traceback" not in player.chip.usb_read()
    assert player.board.display.bytes_received == 0
    assert execute(player.chip, "print(6 * 7)") == "42\n"


def test_ctrl_c_leaves_no_sealed_bid_within_reach_of_the_repl(image):
    player = power_on(image, files={"/boot.py": SPY}).start()
    player.challenge("Ada", "blood", "Captain Voss", "sweat")
    player.press("ok", "ok")
    player.seal(7)
    player.expect("Ada has sealed")

    assert evaluate(player.chip, "[each[1:] for each in held]") == [([0, 0, 0], "[7, 0, 0]")]
    kinds, lists = evaluate(player.chip, "walk()", WALK)
    assert "Round" in kinds and "[0, 0, 0]" in lists  # so the walk can find such things
    kinds, lists = evaluate(player.chip, "walk()", "held.clear()")
    assert not {"App", "Session", "Ui", "Round", "Wheel"} & set(kinds)
    assert not {"[7, 0, 0]", "[107, 100, 100]"} & set(lists)
    (journal,) = (data for name, data in player.stored().items() if name.endswith("00000001"))
    assert events.decode(journal.splitlines()[-1]).kind == "declare"


def test_play_goes_on_with_the_port_open_and_unread(image):
    player = power_on(image).start()
    port = SerialPort(player.chip)
    player.chip.usb.set_reading(False)
    port.write(frames.encode(["hello"]))  # the first request also imports the code for them all
    player.wait(200)
    for name in ("Bo", "Zoë", "Captain Voss", "Dock Thug", "City Watch"):
        port.write(frames.encode(["hello"]) * 2)  # the replies soon fill the chip's buffer
        player.board.turn(1)
        player.expect("▶" + name, within=100)
    player.press("roll")
    player.expect("Roll:again")

    player.chip.usb.set_reading(True)
    player.wait(100)  # for the stale replies to arrive, even past a redraw and a collection
    client, _ = player.connect()
    assert client.status().count == 3


def longest_awake(player, passes):
    longest = 0.0
    for _ in range(passes):
        player.wait(1)
        woke = player.chip.now_ms
        player.chip.run_until_asleep(timeout_ms=1000)
        longest = max(longest, player.chip.now_ms - woke)
    return longest


@pytest.mark.parametrize("role", ["keeper", "follower"])
def test_an_idle_loop_allocates_nothing_so_no_collection_meets_a_click(image, role):
    player = power_on(image, files={"/boot.py": COLLECT_AT_ONCE})
    player.expect("ready-made")
    if role == "follower":
        lead = ["lead", VERSION, 0, "0badf00d", 0, 0, [], "a.1", [], 0, 0, [0, 0]]
        player.chip.uarts[0].write(frames.encode(lead))
    player.wait(500)
    assert player.connect()[0].status().role == role
    player.wait(100)  # for the collection after a redraw, which would undo the trap
    player.chip.set_pin(28, 0)
    player.wait(50)
    assert longest_awake(player, 150) < 5  # past a beat of each link; a collection takes 20 ms
    player.chip.usb_write(b"ab")  # which must be kept, and so shows that the trap was set
    assert longest_awake(player, 5) > 10


def test_the_fast_core_runs_cycle_for_cycle_as_the_emulators_own(image, monkeypatch):
    def run():
        player = power_on(image)
        player.expect("ready-made")
        return player.board.drawn_at, bytes(player.chip.ram)

    if not fast_core.load():
        pytest.skip("there is no C compiler")
    fast = run()
    monkeypatch.setattr(fast_core, "load", lambda: None)
    assert fast == run()


def test_the_soak_fails_with_more_ballast(image):
    heavy = VARIANTS["keeper"]._replace(ballast=64 * 1024)
    with pytest.raises(Failure, match=r"MemoryError|more than the handheld can take"):
        list(soak(heavy, image))


@pytest.mark.parametrize("is_large", [False, True])
def test_the_last_pool_of_names_is_made_at_power_on_and_has_room_for_all(image, is_large):
    """The next would need a gap of 15 KB."""
    stored = tables.in_play(UNIT, UNIT) if is_large else StoredTable(UNIT)
    player = ChipPlayer(image, dict(stored.files()), has_cells=True)
    player.wait(8000)
    info = execute(player.chip, "import micropython; micropython.qstr_info()")
    pools, names = map(int, re.search(r"n_pool=(\d+), n_qstr=(\d+)", info).groups())
    assert pools == 7
    assert 2000 * is_large < names < MOST_NAMES - 40
