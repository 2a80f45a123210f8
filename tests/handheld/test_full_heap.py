"""A command that meets a full heap. CPython's never is, so the MemoryError is arranged."""

import pytest

from handheld.screens.dice import spread
from handheld.storage.stowage import Stowage
from tablecore.checks import TOO_MUCH
from tablecore.common.rolls import commands as rolls
from tablecore.common.scenes import commands
from tablecore.protocol import approval, frames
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
    short(spread, "first_dice", 1)
    player.press("roll")
    player.expect("No room", "History")
    player.press("ok")
    player.expect("OK:menu")
    assert player.events()[-1].kind == "roll"


def test_a_frame_that_finds_no_room_is_as_good_as_lost(short):
    first, second = chain(2)
    calls = short(frames, "decode", 3)
    first.press("roll")
    second.expect("OK:done", within=3000)
    assert len(calls) > 3
    assert second.table.state == first.table.state
