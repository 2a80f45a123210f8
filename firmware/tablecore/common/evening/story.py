"""What happens in any evening, in words."""

from tablecore import games
from tablecore.common.evening.facts import (
    Game,
    House,
    Lock,
    NewEvening,
    Note,
    Nothing,
    Together,
    Undo,
)
from tablecore.common.party.facts import Several
from tablecore.events import Event
from tablecore.games import TITLES
from tablecore.kinds import Checkpoint
from tablecore.story import Telling, own_sentences, tell
from tablecore.words import listed, worded


def checkpoint(facts: Checkpoint, told: Telling) -> list[str]:
    if told.event.number > 1 or not told.event.changes:
        return []
    return ["The table carries on from a copy."]


def damaged(facts: Nothing, told: Telling) -> list[str]:
    return ["Event %d is damaged and was not applied. Check the counts." % told.event.number]


def undo(facts: Undo, told: Telling) -> list[str]:
    first = told.recall(min(facts.events))
    if first and first.kind != "damaged":
        what = tell(first, told.table, spoilers=told.spoilers)[0]
        return [("Undone, with all that followed: " if facts.events[1:] else "Undone: ") + what]
    numbers = [str(number) for number in sorted(facts.events)]
    return ["Undone: event%s %s." % ("s" if len(numbers) > 1 else "", listed(numbers))]


def together(facts: Together, told: Telling) -> list[str]:
    event = told.event
    steps = [
        Event(event.number, kind, "", 0, values, event.changes) for kind, values in facts.steps
    ]
    tellings = [Telling(step, told.table, spoilers=told.spoilers) for step in steps]
    return [" ".join(own_sentences(each)[0] for each in tellings)]


def mend(facts: Several, told: Telling) -> list[str]:
    exits = " There is no room for %s." % told.names(facts.who) if facts.who else ""
    return ["What the damage left unfinished is cleared away." + exits]


def abandon(facts: Nothing, told: Telling) -> list[str]:
    return ["The bidding is called off."]


def new_evening(facts: NewEvening, told: Telling) -> list[str]:
    return ["Evening %d begins." % facts.number]


def game(facts: Game, told: Telling) -> list[str]:
    return ["The game is %s." % TITLES.get(facts.game, facts.game)]


def house(facts: House, told: Telling) -> list[str]:
    sentences = {rule.name: rule.sentence for each in games.ALL for rule in each.rules}
    return ["House rule. %s: %s." % (sentences.get(facts.rule, facts.rule), worded(facts.choice))]


def lock(facts: Lock, told: Telling) -> list[str]:
    return ["The Host's lock is %s." % ("on" if facts.is_on else "off")]


def note(facts: Note, told: Telling) -> list[str]:
    about = "" if facts.who is None else " on " + told.name(facts.who)
    return ["Note%s: %s" % (about, facts.text)]
