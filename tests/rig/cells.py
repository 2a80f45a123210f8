"""Handhelds on cells."""

import itertools

from tabledial.virtual import unit as units
from tests.rig.network.chain_play import seated
from tests.rig.player import Player


def on_cells(model="pico", kind="alkaline"):
    return Player(model=model, cells=kind).start()


def chain_on_cells(models=("pico", "s3pico", "pico")):
    """The Host's, Ada's and Bo's, with no cable that brings power."""
    table = []
    players = [Player(0, table, model=model, cells="alkaline") for model in models]
    for first, second in itertools.pairwise(table):
        units.link(first, second)
    players[0].start()
    for player in players:
        player.expect("Ada", f"{len(models)} linked", within=10_000)
    return seated(players)


def leave_alone(player, ms):
    """With one pass of each loop in every 50 ms, which is quicker to simulate."""
    end = player.board.now + ms
    while (unit := min(player.units, key=lambda each: each.board.now)).board.now < end:
        unit.board.spend(48)
        unit.step()
    player.wait(300)


def run_down(player, millivolts):
    """To this voltage, under the present load."""
    cells = player.board.cells
    cells.millivolts = millivolts + cells.ohms * player.board.milliamps()


def is_dark(player):
    board = player.board
    return not (any(board.display.pixels()) or any(board.strip) or board.ring_has_power())


def bars(player):
    """Of the cell in the screen's corner, or None if there is none."""
    corner = player.board.display.pixels()[-4:]
    return (corner[1] & 0x7C).bit_count() if corner[0] == corner[3] == 0xFE else None
