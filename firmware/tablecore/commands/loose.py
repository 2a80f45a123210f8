"""Loose play: this table holds one side of an action, and the rival is on another handheld."""

from tablecore.character import Character
from tablecore.checks import Refused, flag, items, one_of, whole
from tablecore.commands.tears import checked_terms
from tablecore.tears import Contest, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.draft import Draft
    from tablecore.table import Table

ROLES = ("initiative", "actor", "defender")


def contest(
    table: "Table", terms: list[int], rival_approach: int, armoured: bool, role: str
) -> Contest:
    """This side in seat 0, against a stand-in with the rival's Approach and armour."""
    character = table.character(terms[0])
    stand_in = Character(0, character.stored_sheet, None, table.house)
    stand_in.armour = character.weapon if armoured else None
    sides = [Side(character, terms), Side(stand_in, [0, rival_approach, 0, 0, 0, 0])]
    actor = None if role == "initiative" else int(role == "defender")
    return Contest(sides, table.state.get("scene"), table.house, actor)


def loose(
    draft: "Draft",
    terms: object,
    rival_approach: object,
    armoured: object,
    role: object,
    given: object,
) -> "list[Any]":
    """Show a bid and spend it."""
    half = contest(
        draft,
        checked_terms(terms),
        whole(rival_approach, 0, 2, "An Approach"),
        flag(armoured, "Armoured"),
        one_of(role, ROLES, "The round"),
    )
    side = half.sides[0]
    bid = items(given, 3, 3, "A bid")
    for points, limit in zip(bid, half.limits(0)):
        if type(points) is not int or not 0 <= points <= limit:
            raise Refused("That bid is more than the rules allow")
    bonuses, total = half.bonuses(0), half.total(0, bid)
    emptied = side.character.spend(bid)
    draft.put(side.character)
    return [side.character.who, side.approach, role, bid, bonuses, total, emptied]


def wound(draft: "Draft", who: object) -> "list[Any]":
    character = draft.character(who)
    character.wound()
    draft.put(character)
    return [who]
