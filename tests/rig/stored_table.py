"""A table played on CPython through the real keeper and shelf, for a handheld to start on."""

import itertools
import random

from handheld.drivers.flash import Flash
from handheld.storage.shelf import Shelf
from tablecore.checks import Refused
from tablecore.dice.source import Dice
from tablecore.journal.keeper import Keeper
from tablecore.protocol.sender import Sender
from tabledial.virtual.parts.filesystem import BLOCK, Filesystem


class StoredTable:
    def __init__(self, keeper):
        """`keeper` is the id of the unit that is to keep it."""
        self._filesystem = Filesystem()
        self._filesystem.blocks *= 10  # what fits is for the real littlefs to say
        self.chance = random.Random(1)
        flash = Flash(self._filesystem, self._filesystem.open)
        self.shelf = Shelf(flash, keeper, self.chance.randbytes)
        self.keeper = Keeper(self.shelf, Dice(self.chance.randbytes), keeper, "boot")
        self.table = self.shelf.table
        self._tags = (f"{keeper}.5eed00.{counter}" for counter in itertools.count(1))

    def run(self, command):
        if refusal := self.keeper.run(Sender(next(self._tags)), command):
            raise Refused(f"{command[0]}: {refusal}")

    def files(self, **settings):
        """What the firmware's folder holds, by name."""
        self.shelf.settings.save(**settings)
        return dict(self._filesystem.files)

    def keep_within(self, blocks):
        """Drop the oldest files, as a handheld does once they are synced. Returns events lost."""
        journal = self.shelf.journal
        while sum(-(-len(data) // BLOCK) for data in self.files().values()) > blocks:
            journal.drop_oldest()
        return journal.starts[0] - 1
