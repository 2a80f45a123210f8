"""Tables for the tests of the games of dice."""

import itertools
import random

from handheld.ui import font
from tablecore.characters.ready_made import PARTY
from tablecore.common.rolls.commands import MOST_THROWN
from tabledial import client
from tabledial.archive import Archive
from tabledial.device import sync
from tests.rig.device.case_runner import MemoryTable
from tests.rig.player import Player

FUDGE_THROWS = list(itertools.product((-1, 0, 1), repeat=4))
D6_THROWS = list(itertools.product(range(1, 7), repeat=2))
ADA, BO, ZOE, VOSS, THUG, WATCH = range(1, 7)
# For 100d100ro100, the most that the keeper takes.
WORST_FACES = [100, 100] * (MOST_THROWN - 100) + [99 - n for n in range(200 - MOST_THROWN)]


def ready_made(game):
    play = MemoryTable(random.Random(0).randbytes)
    play.do("roster", PARTY)
    play.do("game", game)
    return play


def player_of(game, seed=0):
    player = Player(seed).start()
    player.arrange("game", game)
    return player


def roll_listed(player, label):
    """From home: Roll goes down, the knob spins to that row, and Roll is let go."""
    player.board.set_key("roll", True)
    player.wait(100)
    player.turn(1)  # which opens the list, and begins the one spin
    inputs = player.inputs + 1
    player.point_at(label)
    player.inputs = inputs
    player.board.set_key("roll", False)
    player.wait(330)


def latest(player):
    return player.events()[-1].facts()


def drawn(player, row, sprite):
    """Whether these very pixels are on the screen, from that row down."""
    pixels = player.board.display.pixels()
    return all(page in pixels[128 * at : 128 * (at + 1)] for at, page in enumerate(sprite, row))


def shows_chance(player, count, throws):
    return drawn(player, 2, font.double(f"{100 * count / throws:.1f}%"))


def crowd(game, kind="elite"):
    """Commands that bring the ready-made party to 24, with no pair Near."""
    for who in range(1, 25):
        traits = [[f"Wordmongery {who:02} {each}", each - 3] for each in range(8)]
        if who <= len(PARTY):
            yield ["edit", who, {"traits": (PARTY[who - 1]["traits"] + traits)[:8]}]
        else:
            name = f"Wilhelmina Woodmammon {who:02}"
            yield ["add", {"name": name, "kind": kind, "traits": traits, "values": [4, 4, 4]}]
        if who > 1:
            yield ["set_range", who, list(range(1, who)), "close" if who <= 6 else "very_far"]
    yield ["game", game]


def crowd_on_real(player, game):
    """A full table, whose names and traits are all at their longest."""
    player.start()
    with player.running(), client.connect(player.device) as handheld:
        for command in crowd(game):
            handheld.command(command)
    player.reboot()
    player.expect("OK:menu")


def synced(player, folder):
    """The desktop's copy of a RealPlayer's table, and its events."""
    with player.running(), client.connect(player.device) as handheld, Archive(folder) as archive:
        sync.sync(handheld, archive)
        journal = handheld.status().journal
        return archive.table(journal), [event for event, _ in archive.replay(journal)]
