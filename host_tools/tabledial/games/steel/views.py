"""Blood, Sweat & Steel on the page: traits, ranges, and Fudge dice."""

from tablecore.characters.character import Character
from tablecore.dice.sides import FUDGE
from tablecore.steel import ranges
from tablecore.steel.facts import Check, OpposedCheck
from tablecore.steel.rules import own_traits, rung_name
from tablecore.story import Story
from tablecore.table import Table
from tablecore.words import titled
from tabledial.games.views import GameViews
from tabledial.web.broadcast import View


def _card(character: Character, table: Table) -> View:
    others: dict[int, list[str]] = {}
    for who in table.cast():
        if who != character.who:
            step = ranges.between(table, character.who, who)
            others.setdefault(step, []).append(table.character(who).name)
    if len(others.get(ranges.NEAR, ())) > 2:
        others[ranges.NEAR] = ["everyone else" if len(others) > 1 else "everyone"]
    return {
        "entries": [[name, rung_name(rung)] for name, rung in own_traits(character)],
        "asides": [
            [titled(ranges.RANGES[step]), ", ".join(names)]
            for step, names in sorted(others.items())
        ],
    }


def _check(facts: Check, told: Story) -> list[View]:
    return [_hand(told.name(facts.who), facts.trait, facts.dice, facts.total)]


def _opposed_check(facts: OpposedCheck, told: Story) -> list[View]:
    leads = facts.margin, -facts.margin
    sides = zip(facts.who, facts.traits, facts.dice, facts.totals, leads, strict=True)
    return [
        _hand(told.name(who), trait, dice, total) | {"wins": lead > 0}
        for who, trait, dice, total, lead in sides
    ]


def _hand(name: str, trait: str, faces: list[int], total: int) -> View:
    dice = [(FUDGE, face) for face in faces]
    return {"name": name, "detail": trait, "dice": dice, "total": rung_name(total)}


VIEWS = GameViews(card=_card, hands={"check": _check, "opposed_check": _opposed_check})
