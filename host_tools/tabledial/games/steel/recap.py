"""Blood, Sweat & Steel as its players would tell it."""

from tablecore.characters.character import Character
from tablecore.steel.facts import Check, OpposedCheck
from tablecore.steel.rules import own_traits, rung_name
from tablecore.story import Story
from tabledial.games.recap import Deeds


def _check(facts: Check, told: Story) -> str:
    name = told.name(facts.who)
    if facts.attack and facts.target:
        verb = "hits" if facts.success else "misses"
        return f"{name} {verb} {told.name(facts.target)} with {facts.trait}."
    return f"{name} {'succeeds' if facts.success else 'fails'} at {facts.trait}."


def _opposed_check(facts: OpposedCheck, told: Story) -> str:
    (one, other), (own, others) = map(told.name, facts.who), facts.traits
    verb = "beats" if facts.margin > 0 else "loses to" if facts.margin else "ties with"
    traits = f" at {own}" if own == others else f", {own} against {others}"
    return f"{one} {verb} {other}{traits}."


def _standing(character: Character) -> list[str]:
    return [f"{rung_name(rung)} {trait}" for trait, rung in own_traits(character)]


DEEDS = Deeds(actions={"check": _check, "opposed_check": _opposed_check}, standing=_standing)
