"""Run by test_additions.py, on a firmware where BITS has one more house rule."""

import pytest

from tablecore.checks import Refused
from tests.rig.desktop.desk import plug_in, tabledial
from tests.rig.desktop.lobby import Evening
from tests.rig.player import Player
from tests.rig.restoring import checked_state


@pytest.fixture
def player():
    """Has changed the rule in the handheld's menu."""
    player = Player().start()
    player.menu("Table", "Change the game", "BITS")
    player.menu("Table", "House rules", "Edge is worth")
    return player


def test_the_menu_offers_it_and_play_follows_it(player):
    assert player.lines()[1].split()[-2:] == ["worth", "5"]
    player.press("back", "blood", "blood")
    player.expect("advantage +5", "disadvantage -5")
    player.turn(3)
    player.expect("15", "18/36")  # 7 or more, but for the three doubles
    player.press("roll")
    assert player.events()[-1].facts()["edge"] == 5


def test_the_pages_form_offers_it(tmp_path):
    evening, label = Evening(tmp_path), "BITS: an edge is worth"
    host = evening.host.tap("More", "Scene and rules")
    assert [choice for choice, _ in host.find(label)[1]["attributes"]["options"]] == [4, 5]
    host.fill(**{label: "5"}).tap("Save")
    assert evening.table.house["edge"] == 5


def test_a_restore_keeps_it(player, tmp_path, monkeypatch):
    plug_in(monkeypatch, COM3=player)
    tabledial(tmp_path, "sync")
    blank = Player(seed=1)
    plug_in(monkeypatch, COM3=blank)
    tabledial(tmp_path, "restore")
    assert blank.table.house["edge"] == 5


def test_a_restore_refuses_a_choice_that_it_does_not_offer():
    with pytest.raises(Refused, match="edge must be one of: 4, 5"):
        checked_state([["edge", 3]])
