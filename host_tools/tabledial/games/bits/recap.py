"""BITS as its players would tell it."""

from tablecore.bits.facts import EndTrial, Test, Trial
from tablecore.bits.game import VALUES, VALUES_FIELD
from tablecore.characters.character import Character
from tablecore.story import Story
from tabledial.games.recap import Deeds


def _test(facts: Test, told: Story) -> str:
    verdict = "critically " * facts.critical + ("passes" if facts.success else "fails")
    return f"{told.name(facts.who)} {verdict} a test of {VALUES[facts.value]}."


def _trial(facts: Trial, _: Story) -> str:
    return f"{'An' if facts.trial[0] in 'aeiou' else 'A'} {facts.trial} trial begins."


def _end_trial(_facts: EndTrial, _told: Story) -> str:
    return "The trial ends."


def _standing(character: Character) -> list[str]:
    values = character.stored(VALUES_FIELD)
    return [f"{name} {value}" for name, value in zip(VALUES, values, strict=True)]


DEEDS = Deeds(
    actions={"test": _test},
    asides={"trial": _trial, "end_trial": _end_trial},
    standing=_standing,
)
