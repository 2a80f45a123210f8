"""Entrances, exits and names, in words."""

from tablecore.common.party.facts import Several, Someone
from tablecore.common.scenes.facts import Band, BringOn, CloseScene, Intent, Named, SendOff
from tablecore.story import Telling


def bring_on(facts: BringOn, told: Telling) -> list[str]:
    return ["%s: enter %s." % (facts.encounter, told.names(facts.who))]


def bring_back(facts: Someone, told: Telling) -> list[str]:
    return ["Enter %s." % told.name(facts.who)]


def send_off(facts: SendOff, told: Telling) -> list[str]:
    return [("%s is away." if facts.why == "away" else "%s retires.") % told.name(facts.who)]


def discard(facts: Several, told: Telling) -> list[str]:
    if any(told.is_secret(who) for who in facts.who):
        return ["The Host discards something off stage."]
    return ["Discarded: %s." % told.names(facts.who)]


def close_scene(facts: CloseScene, told: Telling) -> list[str]:
    name = told.change("scene_name")[0]
    sentence = "The scene ends: %s." % name if name else "The scene ends."
    if facts.cleared:
        sentence += " Exit %s." % told.names(facts.cleared)
    if facts.survivors:
        sentence += " Off stage: %s." % told.names(facts.survivors)
    return [sentence]


def band(facts: Band, told: Telling) -> list[str]:
    return ["%s band together as %s." % (told.names(facts.mooks), told.name(facts.who))]


def name_scene(facts: Named, told: Telling) -> list[str]:
    return ["The scene is called %s." % facts.name if facts.name else "The scene has no name."]


def name_table(facts: Named, told: Telling) -> list[str]:
    return ["The table is called %s." % facts.name if facts.name else "The table has no name."]


def intent(facts: Intent, told: Telling) -> list[str]:
    about = "event %d" % facts.event if facts.event else "the next action"
    return ["The goal of %s: %s" % (about, facts.text)]
