"""Players whose handhelds have radios, in one room."""

import random

from tabledial.virtual.parts.air import Air
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.radio_table import pair
from tests.rig.player import Player

WEAK = 32  # metres


class Room:
    def __init__(self, seed=0, loss=0.0):
        self.air = Air(seed, loss)
        self.units = []
        self._seed = seed

    def player(self, group=None, rank=0, cells=None):
        """Switched on, and paired if a `group` is named."""
        flash = Filesystem()
        if group:
            pair(flash, secret_of(group), rank)
        player = Player(self._seed, self.units, model="s3pico", flash=flash, cells=cells)
        self.air.add(player.board.aerial)
        return player

    def table(self, count, group="ours"):
        """Linked players, the keeper first, with the ready-made party on every unit."""
        host = self.player(group, rank=1).start()
        players = [host] + [self.player(group) for _ in range(count - 1)]
        all_linked(players)
        return players

    def overhear(self):
        """A list that gains each packet from now on, with its time."""
        heard = []
        self.air.listeners.append(lambda time, packet: heard.append((time, packet)))
        return heard


def secret_of(group):
    return random.Random(group).randbytes(16)


def all_linked(players, within=10_000):
    for player in players:
        player.expect("Ada", f"{len(players)} linked", within=within)


def open_radio(player, *labels):
    """From the home screen. Settings is the menu's last row, and Radio the last of those."""
    for _ in range(2):
        player.press("ok")
        player.turn(-1)
    player.choose("Radio", *labels)
