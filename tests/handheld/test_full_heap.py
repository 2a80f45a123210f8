"""A command that meets a full heap. CPython's never is, so the MemoryError is arranged."""

import pytest

from handheld import reserves
from handheld.drivers.usb import Usb
from handheld.memory import Memory
from handheld.network import LOST_MS
from handheld.screens.dice import spread
from handheld.screens.shell import history, home
from handheld.storage import SPOOL_FILE
from handheld.storage.journal import Journal
from handheld.storage.stowage import Stowage
from handheld.ui import canvas
from tablecore import offstage
from tablecore.checks import TOO_MUCH, Refused
from tablecore.common.rolls import commands as rolls
from tablecore.common.scenes import commands
from tablecore.protocol import approval, codec, frames
from tests.rig import pace
from tests.rig.desktop.desk import client_of
from tests.rig.network.chain_play import seated
from tests.rig.player import Player, chain


@pytest.fixture
def short(monkeypatch):
    """Makes a function fail so many times, after doing its work. Returns a list of its calls."""

    def arrange(module, name, times):
        work, calls = getattr(module, name), []

        def failing(*arguments):
            calls.append(arguments)
            result = work(*arguments)
            if len(calls) <= times:
                raise MemoryError
            return result

        monkeypatch.setattr(module, name, failing)
        return calls

    return arrange


def test_the_screens_give_way_and_the_command_is_saved_once(player, short):
    player.menu("Settings")
    player.expect("Brightness")
    count, calls = player.table.count, short(commands, "name_scene", 1)
    player.arrange("name_scene", "The inn")
    assert len(calls) == 2
    player.wait(3000)
    player.expect("The inn", "Ada")
    assert "Brightness" not in player.screen()
    player.reboot()
    assert [event.kind for event in player.events()[count:]] == ["name_scene"]


def test_with_nothing_more_to_let_go_it_is_refused_and_play_goes_on(player, short):
    files, calls = dict(player.board.flash.files), short(commands, "name_scene", 2)
    assert player.node.submit(player.node.next_sender(), ["name_scene", "The inn"]) == TOO_MUCH
    assert len(calls) == 2 and player.board.flash.files == files
    assert "scene_name" not in player.table.state
    player.expect("Ada")
    player.arrange("name_scene", "The inn")


def test_a_long_event_that_is_saved_but_half_applied_is_read_afresh(player, short):
    count, cast = player.table.count, player.table.cast()
    foes = [{"name": f"Foe {number}", "note": "A scar. " * 7} for number in range(15)]
    calls = short(Stowage, "stowed", 1)
    player.arrange("roster", foes)
    assert calls and (player.table.count, len(player.table.cast())) == (count + 1, len(cast) + 15)
    state = dict(player.table.state)
    player.reboot()
    assert (player.table.count, player.table.state) == (count + 1, state)


def test_a_command_from_the_keys_is_run_again_too(player, short):
    count, calls = player.table.count, short(rolls, "roll", 1)
    player.press("roll", "roll")
    player.wait(1000)
    assert len(calls) == 2
    assert [event.kind for event in player.events()[count:]] == ["roll"]


@pytest.mark.parametrize(("failures", "words"), [(1, "The inn"), (1000, "Name Scene.")])
def test_under_the_lock_the_host_is_asked_even_with_no_room_to_rehearse(short, failures, words):
    host, ada = seated(chain(2))
    host.arrange("lock", True)
    host.wait(3000)
    short(approval, "request", failures)
    count, sender = host.table.count, ada.node.next_sender()

    def answer():
        for _ in range(12):
            if (refusal := ada.node.submit(sender, ["name_scene", "The inn"])) is not None:
                return refusal
            ada.wait(100)
        return None

    assert answer() is None and host.table.count == count
    [(tag, asked)] = host.node.requests()
    assert words in asked
    host.node.settle(tag, True)
    assert answer() == ""
    assert (host.table.count, host.table.state["scene_name"]) == (count + 1, "The inn")


def test_a_result_that_finds_no_room_is_saved_and_left_to_history(short):
    player = Player().start()
    short(spread, "first_dice", 2)
    player.press("roll")
    player.expect("No room", "History")
    player.press("ok")
    player.expect("OK:menu")
    assert player.events()[-1].kind == "roll"


def test_a_screen_that_finds_no_room_at_first_is_opened_again(player, short):
    calls = short(history, "run", 1)
    player.menu("History")
    player.expect("Event")
    assert len(calls) == 2


def test_a_screen_that_finds_no_room_says_so_and_is_no_fault(player, short):
    short(history, "run", 2)
    player.menu("History")
    player.expect("No room", "that screen")
    player.press("ok")
    player.menu("History")
    player.expect("Event")


def test_a_home_screen_that_keeps_finding_no_room_starts_afresh(player, short):
    player.menu("History")
    short(home, "run", 3)
    player.faults_allowed = True
    player.press("back")
    player.expect("No room", "that screen")
    player.press("ok")
    player.expect("Something broke")


def test_a_frame_that_finds_no_room_is_as_good_as_lost(short):
    first, second = chain(2)
    calls = short(frames, "decode", 3)
    first.press("roll")
    second.expect("OK:done", within=3000)
    assert len(calls) > 3
    assert second.table.state == first.table.state


def test_an_idle_desktop_gives_way_before_the_screens(player, short):
    player.menu("Settings")
    client_of(player).status()
    player.wait(1000)
    calls = short(commands, "name_scene", 1)
    assert player.node.submit(player.node.next_sender(), ["name_scene", "The inn"]) == ""
    assert len(calls) == 2 and not player.unit.app.session.drop_desktop()
    assert player.unit.app.session.close_screens()


def _with_forty_foes(player):
    player.arrange("counter", None, "Luck", 9)
    sheet = {"kind": "elite", "maxima": [5, 0, 0], "note": "A scar. " * 7}
    foes = [sheet | {"name": f"Foe {n}", "encounter": f"Room {n // 20}"} for n in range(40)]
    player.arrange("roster", foes)
    return player


def _plain(player):
    return codec.loads(codec.dumps(player.table.state))


def _spool_files(player):
    return [name for name in player.board.flash.files if SPOOL_FILE in name]


def test_sheets_that_overflow_into_the_flash_make_the_same_event(monkeypatch):
    roomy, tight = (_with_forty_foes(Player().start()) for _ in range(2))
    roomy.arrange("drop_counter", 0)
    taken, take_in = [], Stowage.take_in
    monkeypatch.setattr(Memory, "has_room", lambda memory, wanted: False)
    monkeypatch.setattr(
        Stowage, "take_in", lambda *given: taken.extend(given[2]) or take_in(*given)
    )
    tight.arrange("drop_counter", 0)
    assert len(taken) == 40 and not _spool_files(tight)
    assert _plain(tight) == _plain(roomy)
    tight.reboot()
    assert tight.events()[-1].changes == roomy.events()[-1].changes


def test_a_full_heap_amid_an_overflow_runs_the_whole_command_again(player, short, monkeypatch):
    _with_forty_foes(player)
    count, frees = player.table.count, []
    monkeypatch.setattr(Memory, "has_room", lambda memory, wanted: False)
    monkeypatch.setattr(Memory, "give_way", lambda memory: frees.append(0) or len(frees) == 1)
    calls = short(Stowage, "take_in", 1)
    player.arrange("drop_counter", 0)
    assert calls[0][2] == calls[1][2] and player.table.count == count + 1


@pytest.mark.parametrize("plain_from", [40, 25, 1])
def test_a_long_roster_is_read_from_the_spool_as_it_would_be_whole(plain_from):
    sheets = [
        {"name": f"Foe {n}", "note": '}", "{ \\ é ' * 4 + "x", "encounter": f"Room {n // 20}"}
        for n in range(40)
    ]
    given = [codec.dumps(each).decode() for each in sheets[:plain_from]] + sheets[plain_from:]
    whole, spooled = Player().start(), Player().start()
    whole.arrange("roster", sheets, [["Luck", 9]])
    client_of(spooled).command(["roster", given, [["Luck", 9]]])
    assert _plain(spooled) == _plain(whole) and not _spool_files(spooled)


def test_a_long_roster_with_a_broken_sheet_loads_nobody(player):
    texts = [f'{{"name": "Foe {n}", "note": "{"x" * 60}", "encounter": "Inn"}}' for n in range(9)]
    before = _plain(player)
    with pytest.raises(Refused, match="must name its fields"):
        client_of(player).command(["roster", [*texts, "{Foe}", *texts * 4]])
    assert _plain(player) == before and not _spool_files(player)


def test_long_work_with_the_flash_keeps_the_links_alive():
    first, second = chain(2)
    for _ in range(2 * LOST_MS // 100):
        first.board.spend(100)
        first.node.shelf.flash.read("nothing")
        pace.run([second.unit], first.board.now)
        assert second.node.role() == "follower"


def test_a_page_that_finds_no_room_is_drawn_once_a_gap_is_given(player, short, monkeypatch):
    monkeypatch.setattr(reserves, "release", lambda *which: True)
    player.menu("Settings")
    calls = short(canvas, "_render", 1)
    player.press("back")
    player.expect("Party", "Ada 10 10 10", "Back:undo")
    assert calls[0] == calls[1]


@pytest.mark.parametrize(("owner", "name"), [(Usb, "send"), (frames.Reader, "feed")])
def test_the_desktop_asks_again_when_its_frame_finds_no_room(player, monkeypatch, owner, name):
    work, failures = getattr(owner, name), []

    def failing(part, *arguments):
        if part in (player.unit.app._hardware.usb, player.unit.app._hardware.usb._reader):
            failures.append(arguments)
            if len(failures) == 1:
                raise MemoryError
        return work(part, *arguments)

    monkeypatch.setattr(owner, name, failing)
    assert client_of(player).status().count == player.table.count
    assert len(failures) > 1


def test_a_long_roster_that_was_saved_is_never_said_to_be_refused(player, short):
    texts = [
        codec.dumps({"name": f"Foe {n}", "note": "x" * 60, "encounter": f"Room {n // 20}"}).decode()
        for n in range(40)
    ]
    count, player.faults_allowed = player.table.count, True
    short(Journal, "read_on", 1)
    client_of(player).command(["roster", texts])
    assert player.table.count == count + 1 and len(offstage.cast(player.table)) == 40
