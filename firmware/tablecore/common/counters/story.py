"""Counters, in words."""

from tablecore.common.counters.facts import Counted, Counter, DropCounter
from tablecore.story import Story


def counter(facts: Counter, story: Story) -> list[str]:
    return ["The table counts %s, usually up to %d." % (facts.name, facts.usual)]


def drop_counter(facts: DropCounter, story: Story) -> list[str]:
    return ["The table no longer counts %s." % facts.name]


def take(facts: Counted, story: Story) -> list[str]:
    verb, points = "loses" if facts.now < facts.was else "gains", abs(facts.now - facts.was)
    deed = "%s %s %d %s" % (story.name(facts.who), verb, points, facts.counter)
    return ["%s: %d > %d." % (deed, facts.was, facts.now)]


give = take
