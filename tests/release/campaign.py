"""A campaign that uses every verb of the keeper, through promised names alone."""

from random import Random

from tablecore import events
from tablecore.characters.ready_made import PARTY
from tablecore.dice.source import Dice
from tablecore.journal.keeper import Keeper
from tablecore.journal.sealing import PADDING
from tablecore.protocol.sender import Sender
from tablecore.table import Table

ADA, BO, ZOE, VOSS, THUG, WATCH = range(1, 7)
SIDES = [[ADA, 0, 1, 1, 0, 0], [BO, 1, 1, 0, 1, -1]]


class Campaign:
    """A keeper, and the store that it writes to."""

    def __init__(self):
        self.table = Table()
        self.records = []
        self.keeper = Keeper(self, Dice(Random(0).randbytes), "abc123", "b007")
        self._sent = 0
        self.do("roster", PARTY)

    def append(self, records):
        self.records += records
        for record in records:
            self.table.apply(events.decode(record))

    def last(self):
        return len(self.records)

    def event(self, number):
        return events.decode(self.records[number - 1])

    def do(self, *command):
        self._sent += 1
        refusal = self.keeper.run(Sender(f"pc.1.{self._sent}"), list(command))
        assert refusal == "", (command, refusal)

    def seal(self, seat, bid, *hold):
        self.do("seal", self.keeper.round.token, seat, [PADDING + each for each in bid], *hold)


def whole():
    campaign = Campaign()
    for part in (_party, _tears, _free_bid, _steel, _bits):
        part(campaign)
    return campaign


def _party(play):
    play.do("add", {"name": "Ren", "weapon": "swift", "traits": [["Lore", 1]]})
    play.do("edit", 7, {"name": "René"})
    play.do("correct", 7, {"blood": 4, "wounds": 1, "slowed": True})
    play.do("retire", 7)
    play.do("mooks", {"name": "Rat", "kind": "mook"}, 2)
    play.do("note", ADA, "It begins to rain")
    play.do("roll", "1d20-2dF+3")
    play.do("roll", "2d6", [6, 1])
    play.do("undo", play.table.undoable, False)
    play.do("new_evening")


def _tears(play):
    play.do("house", "goal_tie", "actor")
    play.do("scene", "open")
    play.do("unopposed", ZOE, 2, 13, THUG, False)
    play.do("recover", [ZOE], [0, 2], True)
    play.do("propose", SIDES, False)
    play.do("abandon")
    play.do("declare", SIDES, False)
    play.seal(0, [1, 0, 0])
    play.do("withdraw", play.keeper.round.token, 0)
    play.do("cancel", play.keeper.round.token)
    play.seal(0, [3, 0, 0])
    play.seal(1, [0, 1, 0], True)
    play.do("reveal", play.keeper.round.token)
    play.seal(0, [2, 1, 0])
    play.seal(1, [0, 2, 0])
    play.do("loose", SIDES[0], 1, False, "actor", [1, 0, 2])
    play.do("wound", VOSS)
    play.do("end_scene")


def _free_bid(play):
    play.do("free_bid", 2)
    play.seal(0, [7])
    play.seal(1, [9])


def _steel(play):
    play.do("game", "steel")
    play.do("set_range", ADA, [VOSS, WATCH], "far")
    play.do("move", ADA, WATCH, -2)
    play.do("check", ADA, "Brawn", "hard", [VOSS, "ranged", 1], [1, 1, 0, -1])
    play.do("opposed_check", [ADA, WATCH], ["Brawn", "Melee"], "melee", -1, [1, 0] * 4)


def _bits(play):
    play.do("game", "bits")
    play.do("seat", ZOE, 5)
    play.do("test", BO, 1, 9, True, False, [2, 5])
    play.do("trial", "social", [1, 1, 1, 2, 4, 6, 2, 3])
    play.do("next_turn", 2)
    play.do("end_trial")
