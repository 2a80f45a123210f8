"""The events of Omens, in words."""

from tablecore.omens.facts import Omen
from tablecore.story import Story


def omen(facts: Omen, story: Story) -> list[str]:
    sort = "a fair" if facts.fair else "an ill"
    return ["%s reads %s omen: %d." % (story.name(facts.who), sort, facts.total)]
