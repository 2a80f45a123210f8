"""What is played before anyone takes over: by key presses, in simulated time."""

import os
import random
from functools import partial

from tabledial.virtual import unit as units
from tabledial.virtual.gamer import Bid, Gamer
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.unit import Unit

_SEED = 7
_MOST_NOTICES = 8


def seat_the_party(flash: Filesystem) -> None:
    _gamer_at(Unit(flash)).start()


def play_an_evening(flash: Filesystem) -> None:
    """The same evening every time, on a new handheld's flash, under a journal id of its own."""
    source = os.urandom
    gamer = _gamer_at(Unit(flash, urandom=lambda size: source(size))).start()
    source = random.Random(_SEED).randbytes
    _on_the_docks(gamer)
    _in_the_captains_cabin(gamer)


def _on_the_docks(gamer: Gamer) -> None:
    gamer.menu("Set the scene", "Open")
    gamer.act_alone("Bo", "sweat", 6)
    _roll(gamer)
    gamer.menu("Add mooks")
    gamer.press("blood", "ok")
    _oppose(gamer, ("Ada", "blood", "Thug 1", "blood"), (3, 1), ({"blood": 2}, {"blood": 2}))
    _oppose(gamer, ("Zoë", "tears", "Thug 2", "blood"), (2, 1), ({"tears": 3}, {"blood": 1}))
    gamer.act_alone("Ada", "sweat", 9)
    gamer.press("back", "ok")  # the Host thinks better of that cost
    gamer.act_alone("Ada", "sweat", 5)
    _oppose(gamer, ("Bo", "sweat", "City Watch", "blood"), (4, 2), ({"sweat": 3}, {"blood": 3}))
    gamer.menu("End scene")
    gamer.press("ok")
    gamer.menu("Party recovery", "Small: all three")


def _in_the_captains_cabin(gamer: Gamer) -> None:
    gamer.menu("Off stage", "Captain Voss", "Bring back")
    gamer.menu("Set the scene", "Confined")
    gamer.menu("Add mooks")
    gamer.press("sweat", "ok")
    _roll(gamer)
    gamer.act_alone("Zoë", "tears", 7)
    _oppose(
        gamer,
        ("Captain Voss", "sweat", "Zoë", "tears"),
        (3, 2),
        ({"sweat": 4}, {"tears": 2, "blood": 3}),
    )
    _oppose(
        gamer,
        ("Ada", "blood", "Captain Voss", "sweat"),
        (2, 2),
        ({"blood": 5, "tears": 4}, {"sweat": 2, "blood": 2}),
    )


def _oppose(
    gamer: Gamer,
    sides: tuple[str, str, str, str],
    initiative: tuple[int, int],
    goal: tuple[Bid, Bid],
) -> None:
    gamer.challenge(*sides)
    gamer.start_bidding()
    gamer.bid_round(*initiative)
    gamer.bid_round(*goal)
    _go_home(gamer)


def _roll(gamer: Gamer) -> None:
    gamer.press("roll")
    _go_home(gamer)


def _go_home(gamer: Gamer) -> None:
    """Accept a result and each of its Consequences."""
    for _ in range(_MOST_NOTICES):
        if "OK:menu" not in gamer.screen():
            gamer.press("ok")
            gamer.wait(1500)  # for a toast to give the hints their row back
    gamer.expect("OK:menu")


def _gamer_at(unit: Unit) -> Gamer:
    return Gamer(unit.board, partial(units.run, [unit]))
