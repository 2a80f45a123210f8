"""A plain roll, in words."""

from tablecore.common.rolls.facts import PrivateRoll, Roll
from tablecore.story import Story


def roll(facts: Roll, story: Story) -> list[str]:
    outcome, (name, label) = facts.outcome(), facts.parts()
    if label:
        name += " (%s)" % label
    if facts.who:
        name = "%s's %s" % (facts.roller(story), name)
    mark = " (entered)" * facts.entered
    return ["%s rolls %s%s: %s." % (name, outcome.written() or "no dice", mark, outcome.summary())]


def private_roll(facts: PrivateRoll, story: Story) -> list[str]:
    return ["The Host rolls in private."]


def show_roll(facts: Roll, story: Story) -> list[str]:
    return ["A private roll is shown: " + roll(facts, story)[0]]
