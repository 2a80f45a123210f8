from tablecore.story import Telling, listed
from tablecore.table import GAMES


def checkpoint(event: Telling) -> list[str]:
    if event.event.number > 1 or not event.event.changes:
        return []
    return ["The table carries on from a copy."]


def damaged(event: Telling) -> list[str]:
    return ["Event %d is damaged and was not applied. Check the counts." % event.event.number]


def undo(event: Telling) -> list[str]:
    numbers = [str(number) for number in sorted(event["events"])]
    return ["Undone: event%s %s." % ("s" if len(numbers) > 1 else "", listed(numbers))]


def new_evening(event: Telling) -> list[str]:
    return ["Evening %d begins." % event["number"]]


def game(event: Telling) -> list[str]:
    return ["The game is %s." % GAMES.get(event["game"], event["game"])]


def house(event: Telling) -> list[str]:
    return ["House rule: %s is %s." % (event["rule"], str(event["choice"]).lower())]


def note(event: Telling) -> list[str]:
    about = "" if event["who"] is None else " on " + event.name(event["who"])
    return ["Note%s: %s" % (about, event["text"])]
