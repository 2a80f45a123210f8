"""Entrances, exits and names, in words."""

from tablecore import keys, offstage
from tablecore.common.party.facts import Several, Someone
from tablecore.common.scenes.facts import BringOn, CloseScene, Intent, Named, SendOff
from tablecore.story import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def bring_on(facts: BringOn, story: Story) -> list[str]:
    return ["%s: enter %s." % (facts.encounter, story.names(facts.who))]


def bring_back(facts: Someone, story: Story) -> list[str]:
    return ["Enter %s." % story.name(facts.who)]


def send_off(facts: SendOff, story: Story) -> list[str]:
    return [("%s is away." if facts.why == "away" else "%s retires.") % story.name(facts.who)]


def before_leaving(story: Story) -> "list[list[Any]]":
    """What an event changed of those whom it then sent off, as if they had stayed."""
    changes = []
    for key, was, now in story.event.changes:
        if key.startswith(keys.OFF_STAGE) and not was:
            who, left = keys.whose(key), offstage.unpacked(now)
            for own, value in ((keys.sheet(who), left.sheet), (keys.counts(who), left.counts)):
                changes.append([own, story.change(own)[0], value])
    return changes


def discard(facts: Several, story: Story) -> list[str]:
    if any(story.is_secret(who) for who in facts.who):
        return ["The Host discards something off stage."]
    return ["Discarded: %s." % story.names(facts.who)]


def close_scene(facts: CloseScene, story: Story) -> list[str]:
    name = story.change("scene_name")[0]
    sentence = "The scene ends: %s." % name if name else "The scene ends."
    if facts.cleared:
        sentence += " Exit %s." % story.names(facts.cleared)
    if facts.survivors:
        sentence += " Off stage: %s." % story.names(facts.survivors)
    return [sentence]


def name_scene(facts: Named, story: Story) -> list[str]:
    return ["The scene is called %s." % facts.name if facts.name else "The scene has no name."]


def name_table(facts: Named, story: Story) -> list[str]:
    return ["The table is called %s." % facts.name if facts.name else "The table has no name."]


def intent(facts: Intent, story: Story) -> list[str]:
    about = "event %d" % facts.event if facts.event else "the next action"
    if not facts.text:
        return ["The goal of %s is cleared." % about]
    return ["The goal of %s: %s" % (about, facts.text)]
