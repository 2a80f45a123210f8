"""Comings, goings and corrections, in words."""

from tablecore.characters.party import NAME
from tablecore.common.counters.facts import Counter
from tablecore.common.party.facts import Several, Someone
from tablecore.story import Telling
from tablecore.words import listed

_PREPARING = "The Host prepares something off stage."


def add(facts: Someone, told: Telling) -> list[str]:
    return ["%s joins the table." % told.name(facts.who)]


def edit(facts: Someone, told: Telling) -> list[str]:
    if told.is_secret(facts.who):
        return [_PREPARING]
    was, now = told.change("@%d" % facts.who)
    if was and now and was[NAME.place] != now[NAME.place]:
        return ["%s is now called %s." % (was[NAME.place], now[NAME.place])]
    return ["%s's sheet is edited." % told.name(facts.who)]


def retire(facts: Someone, told: Telling) -> list[str]:
    return ["%s retires." % told.name(facts.who)]


def roster(facts: Several, told: Telling) -> list[str]:
    places: list[str] = []
    casts: dict[str, list[int]] = {}
    for who in facts.who:
        absent = told.absent(who)
        place = "At the table" if absent is None else "Still off stage"
        if absent and absent.encounter:
            place = "Prepared for " + absent.encounter if told.spoilers else ""
        places += [] if place in casts else [place]
        casts.setdefault(place, []).append(who)
    phrases = [
        "%s: %s." % (each, told.names(casts[each])) if each else _PREPARING for each in places
    ]
    was, now = told.change("counters")
    if made := [Counter.read(each).name for each in now or () if each not in (was or ())]:
        phrases.append("The table now counts %s." % listed(made))
    return [" ".join(phrases)]


def mooks(facts: Several, told: Telling) -> list[str]:
    return ["Enter %s." % told.names(facts.who)]


def end_scene(facts: Several, told: Telling) -> list[str]:
    exits = " Exit %s." % told.names(facts.who) if facts.who else ""
    return ["The scene ends." + exits]


def correct(facts: Someone, told: Telling) -> list[str]:
    sentence = "%s is corrected: %s." if told.sender() else "The Host corrects %s: %s."
    return [sentence % (told.name(facts.who), told.moved(facts.who))]
