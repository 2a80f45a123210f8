"""BITS in the recap."""

from tablecore.bits.fields import VALUES_FIELD
from tablecore.bits.game import VALUES
from tablecore.characters.character import Character
from tablecore.story import Story
from tabledial.games.recap import GameRecap


def _standing(character: Character) -> list[str]:
    values = character.stored(VALUES_FIELD)
    return [f"{name} {value}" for name, value in zip(VALUES, values, strict=True)]


RECAP = GameRecap(
    actions={"test": Story.headline},
    asides={"trial": Story.headline, "end_trial": Story.headline},
    standing=_standing,
)
