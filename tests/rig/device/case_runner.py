"""Plays a worked case through the keeper. It runs on CPython and on MicroPython alike."""

import json
import os
import sys

from tablecore import events
from tablecore.checks import Refused
from tablecore.dice.source import Dice
from tablecore.journal.keeper import Keeper
from tablecore.journal.sealing import PADDING
from tablecore.protocol.sender import Sender
from tablecore.steel import ranges
from tablecore.table import Table
from tablecore.tears.combatant import APPROACHES, COUNTS, HUMOURS
from tablecore.tears.rules import Contest, only


class MemoryTable:
    """A keeper whose journal is a list."""

    def __init__(self, urandom=os.urandom):
        self.table = Table()
        self.records = []
        self.keeper = Keeper(self, Dice(urandom), "unit", "boot")
        self._commands = 0

    def append(self, records):
        self.records += records
        for record in records:
            self.table.apply(events.decode(record))

    def last(self):
        return len(self.records)

    def event(self, number):
        return events.decode(self.records[number - 1])

    def do(self, *command):
        """The facts of the latest event, once the command has run."""
        self._commands += 1
        refusal = self.keeper.run(Sender("test.boot.%d" % self._commands), list(command))
        if refusal:
            raise Refused(refusal)
        return self.event(self.table.count).facts()

    def seal(self, seat, bid):
        return self.do("seal", self.keeper.round.token, seat, [PADDING + each for each in bid])


def index_of(word, names):
    return [name.lower() for name in names].index(word)


def seat(play, name, given):
    sheet = {key: given[key] for key in ("ratings", "pool", "wound_limit", "weapon", "armour")}
    sheet.update({"name": name, "kind": "unit"})
    who = play.do("add", sheet)["who"]
    counts = given["humours"] + [given[key] for key in COUNTS[3:]]
    play.do("correct", who, dict(zip(COUNTS, counts)))
    return who


def after(play, who):
    character = play.table.character(who)
    return {key: getattr(character, key) for key in ("humours",) + COUNTS[3:]}


def unopposed(play, case):
    who = seat(play, "A", case["character"])
    facts = play.do("unopposed", who, index_of(case["approach"], APPROACHES), case["cost"])
    return {"paid": facts["paid"], "after": after(play, who)}


def recover(play, case):
    who = seat(play, "A", case["character"])
    play.do("recover", [who], [index_of(case["humour"], HUMOURS)], case["full"])
    return {"after": after(play, who)}


def unbid_initiative(table):
    contest = Contest.at(table)
    before = Contest(contest.sides, contest.scene, contest.house)
    totals = [before.total(seat, [0, 0, 0]) for seat in (0, 1)]
    return {"totals": totals, "winner": contest.actor, "achieved": None}


def opposed(play, case):
    sides, terms = case["sides"], []
    for name, side in zip("AB", sides):
        who, approach = seat(play, name, side["character"]), index_of(side["approach"], APPROACHES)
        first, second = side.get("modifiers", (0, 0))
        terms.append([who, approach, int(side["suited"]), int(side["wounding"]), first, second])
    play.do("scene", case["environment"])
    play.do("declare", terms)
    if play.table.stage() == "initiative":
        for number, side in enumerate(sides):
            facts = play.seal(number, only(terms[number][1], side["initiative"]))
    else:
        facts = unbid_initiative(play.table)
    result = {"initiative": facts["totals"], "actor": facts["winner"], "goal": None}
    if facts["achieved"] is None:
        for number, side in enumerate(sides):
            facts = play.seal(number, side["goal"])
        result["goal"] = facts["totals"]
    result["achieved"] = facts["achieved"]
    result["after"] = [after(play, each[0]) for each in terms]
    return result


def steel_check(play, case):
    who = play.do("add", {"name": "A", "traits": [["Skill", case["trait"]]]})["who"]
    target = play.do("add", {"name": "B"})["who"]
    play.do("set_range", who, [target], case["range"])
    aim = [target, case["attack"], case["move"]]
    facts = play.do("check", who, "Skill", case["difficulty"], aim, case["dice"])
    return {
        "difficulty": facts["difficulty"],
        "result": facts["total"],
        "success": facts["success"],
        "range": ranges.of_table(play.table)[who, target],
    }


def bits_test(play, case):
    who = play.do("add", {"name": "A", "values": [0, case["value"], 0]})["who"]
    terms = [case[key] for key in ("threat", "advantage", "disadvantage", "dice")]
    facts = play.do("test", who, 1, *terms)
    return {key: facts[key] for key in ("total", "critical", "success")}


def bits_initiative(play, case):
    play.do("game", "bits")
    dice = []
    for number, given in enumerate(case["seats"]):
        who = play.do("add", {"name": str(number), "values": [0, 0, given["best"]]})["who"]
        play.do("seat", who, number)
        dice += given["dice"]
    order = [play.do("trial", "combative", dice)["first"]]
    while len(order) < len(case["seats"]):
        order.append(play.do("next_turn", order[-1])["seat"])
    return {"order": order}


PLAYERS = {
    "unopposed": unopposed,
    "recover": recover,
    "opposed": opposed,
    "steel_check": steel_check,
    "bits_test": bits_test,
    "bits_initiative": bits_initiative,
}


def outcome(case):
    play = MemoryTable()
    for rule, choice in case.get("house", {}).items():
        play.do("house", rule, choice)
    try:
        return PLAYERS[case["kind"]](play, case)
    except Refused:
        return "refused"


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        print(json.dumps([outcome(case) for case in json.load(file)]))
