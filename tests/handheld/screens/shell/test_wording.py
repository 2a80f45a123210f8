"""Names stay distinct, and a result gives its true cause."""

import itertools

import pytest

from handheld.ui.canvas import fit, width
from tablecore.story import tell
from tests.rig.dice_tables import ADA, BO
from tests.rig.evening import fight, go_home

NORTH, SOUTH = "Guard of the North Gate", "Guard of the South Gate"


def test_long_names_that_begin_alike_differ_on_every_screen_of_a_bid(player):
    player.arrange("edit", ADA, {"name": NORTH})
    player.arrange("edit", BO, {"name": SOUTH})
    player.expect("Guard of the Nor…", "Guard of the Sou…")
    player.challenge("Gu", "blood", "Guard of the South", "sweat")
    assert "…N" in player.lines()[0]
    assert "…S" in player.lines()[0]
    player.press("ok")
    player.expect(NORTH)  # whole, where it fits
    player.press("ok")
    assert "…North" in player.lines()[0]
    player.seal(3)
    player.expect("…North has sealed", SOUTH)
    player.press("ok")
    player.seal(1)
    player.press("ok")
    player.expect("…North wins", "…N")
    assert "…S" in player.lines()[1]


@pytest.mark.parametrize("room", [33, 38, 44, 58, 70, 82])
def test_no_two_names_are_shortened_alike(player, room):
    ways = itertools.product(("North", "South"), ("Gate", "Gatehouse", "Wall"))
    names = [f"Guard of {way} {place}" for way, place in ways]
    names += ["Harbour Guard 1", "Harbour Guard 12", "Harbour Guide 1", "Wilhelmina", "Wilhelmine"]
    names += ["Bartholomew the Younger"]
    player.arrange("roster", [{"name": name} for name in names])
    short = [player.unit.app.session.ui.fit(name, room) for name in names]
    assert len(set(short)) == len(names), short
    assert max(map(width, short)) <= room + 1
    assert short[-1] == fit(names[-1], room)


def test_armour_that_stops_a_weapon_is_named(player):
    player.challenge("Ada", "blood", "Captain Voss", "sweat")
    player.press("ok")
    player.bid_round(3, 1)
    player.bid_round({"blood": 2}, {"sweat": 1})
    assert player.lines()[5:7] == ["2×2 +0 armour", "1×2"]
    assert "Captain Voss's armour stops Ada's weapon." in tell(player.events()[-1], player.table)
    go_home(player)
    fight(player, "Ada", "Bo")
    assert "armour" not in " ".join(tell(player.events()[-1], player.table))


@pytest.mark.parametrize(("second", "blow"), [({"blood": 2}, True), ({"blood": 0}, False)])
def test_a_wound_from_the_goal_is_not_blamed_on_blood(player, second, blow):
    player.arrange("correct", BO, {"blood": 1, "sweat": 9})
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok")
    player.bid_round(3, 1)
    player.bid_round(second, {"blood": 1} if blow else {"blood": 1, "sweat": 3})
    player.press("ok")
    text = " ".join(player.lines()[3:7])
    assert ("Blood, and took a blow. Wound 2" if blow else "Bo ran out of Blood. Wound 1") in text


def test_history_says_what_an_undo_took_back(player):
    player.act_alone("Bo", "sweat", 5)
    player.press("back", "ok")
    player.menu("History")
    player.expect("Undone: Bo uses")
