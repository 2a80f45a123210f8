from tablecore.character import HUMOURS
from tablecore.story import Telling

_COUNTS = HUMOURS + ("Wounds", "Slowed", "Reputation lost")


def add(event: Telling) -> list[str]:
    return ["%s joins the table." % event.name(event["who"])]


def edit(event: Telling) -> list[str]:
    was, now = event.change("@%d" % event["who"])
    if was and now and was[0] != now[0]:
        return ["%s is now called %s." % (was[0], now[0])]
    return ["%s's sheet is edited." % event.name(event["who"])]


def retire(event: Telling) -> list[str]:
    return ["%s retires." % event.name(event["who"])]


def roster(event: Telling) -> list[str]:
    return ["At the table: %s." % event.names(event["who"])]


def mooks(event: Telling) -> list[str]:
    return ["Enter %s." % event.names(event["who"])]


def end_scene(event: Telling) -> list[str]:
    exits = " Exit %s." % event.names(event["who"]) if event["who"] else ""
    return ["The scene ends." + exits]


def correct(event: Telling) -> list[str]:
    return ["The Host corrects %s: %s." % (event.name(event["who"]), moved(event, event["who"]))]


def moved(event: Telling, who: int) -> str:
    """Such as "Blood 4 > 7, no longer Slowed"."""
    was, now = event.change("#%d" % who)
    phrases = []
    for count, before, after in zip(_COUNTS, was or (), now or ()):
        if before != after and count == "Slowed":
            phrases.append("Slowed" if after else "no longer Slowed")
        elif before != after:
            phrases.append("%s %d > %d" % (count, before, after))
    return ", ".join(phrases) or "no change"
