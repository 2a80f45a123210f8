"""Blood, Sweat & Steel in the recap."""

from tablecore.characters.character import Character
from tablecore.steel.facts import OpposedCheck
from tablecore.steel.rules import own_traits, rung_name
from tablecore.story import Story
from tabledial.games.recap import GameRecap, without_sums


def _check(story: Story) -> str:
    *aim, _working = story.details()
    return " ".join([without_sums(story), *aim])


def _opposed_check(story: Story) -> str:
    facts = OpposedCheck.read(story.event.values)
    verdict = without_sums(story) if facts.margin else story.headline()
    traits = facts.traits[:: -1 if facts.margin < 0 else 1]  # the winner is named first
    return f"{' against '.join(dict.fromkeys(traits))}: {verdict}"


def _standing(character: Character) -> list[str]:
    return [f"{rung_name(rung)} {trait}" for trait, rung in own_traits(character)]


RECAP = GameRecap(actions={"check": _check, "opposed_check": _opposed_check}, standing=_standing)
