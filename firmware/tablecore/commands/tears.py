"""The commands of Blood, Sweat & Tears."""

from tablecore.character import SCENES
from tablecore.checks import Refused, flag, items, one_of, whole
from tablecore.table import MOST_CHARACTERS
from tablecore.tears import TOP_COST, TOP_MODIFIER, Contest, only, payment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.character import Character
    from tablecore.draft import Draft


def scene(draft: "Draft", name: object) -> "list[Any]":
    draft.set("scene", one_of(name, (None,) + SCENES, "The scene"))
    return [name]


def recover(draft: "Draft", cast: object, humours: object, full: object) -> "list[Any]":
    for who in items(cast, 1, MOST_CHARACTERS, "Who recovers"):
        character = draft.character(who)
        for humour in items(humours, 1, 3, "The Humours"):
            character.recover(whole(humour, 0, 2, "A Humour"), flag(full, "Full"))
        draft.put(character)
    return [cast, humours, full]


def unopposed(
    draft: "Draft",
    who: object,
    approach: object,
    cost: object,
    wounded: object = None,
    excused: object = False,
) -> "list[Any]":
    """`excused` is the Host's leave for someone who is out to act."""
    character = _able(draft, who, flag(excused, "Excused"))
    approach = whole(approach, 0, 2, "An Approach")
    paid = payment(character, approach, whole(cost, 0, TOP_COST, "A cost"))
    emptied = character.spend(only(approach, paid))
    draft.put(character)
    if wounded is not None:
        victim = draft.character(wounded)
        victim.wound()
        draft.put(victim)
    return [who, approach, cost, paid, emptied, wounded]


def propose(draft: "Draft", sides: object, excused: object = False) -> "list[Any]":
    """A player's half of declaring, for the Host to confirm on another handheld."""
    return _open(draft, "proposal", sides, excused)


def declare(draft: "Draft", sides: object, excused: object = False) -> "list[Any]":
    if draft.seats():
        raise Refused("Finish or cancel the bidding first")
    draft.set("proposal", None)
    return _open(draft, "action", sides, excused)


def abandon(draft: "Draft") -> "list[Any]":
    """Stop where things stand. What has been revealed stays spent."""
    if not draft.stage():
        raise Refused("No bidding is under way")
    _close(draft)
    return []


def initiative(draft: "Draft", bids: list[list[int]], automatic: list[int]) -> "list[Any]":
    contest = Contest.at(draft)
    outcome = contest.settle(bids)
    for side in contest.sides:
        draft.put(side.character)
    draft.set("actor", contest.actor)
    if outcome.achieved is not None:
        _close(draft)
    return [
        [side.character.who for side in contest.sides],
        [side.approach for side in contest.sides],
        bids,
        outcome.bonuses,
        outcome.totals,
        outcome.winner,
        outcome.achieved,
        outcome.emptied,
        automatic,
    ]


goal = initiative  # a Contest knows which round it is in


def checked_terms(given: object) -> list[int]:
    who, approach, suited, wounding, first, second = items(given, 6, 6, "A side")
    return [
        who,
        whole(approach, 0, 2, "An Approach"),
        whole(suited, 0, 1, "Suited"),
        whole(wounding, 0, 1, "Wounding"),
        whole(first, -TOP_MODIFIER, TOP_MODIFIER, "A modifier"),
        whole(second, -TOP_MODIFIER, TOP_MODIFIER, "A modifier"),
    ]


def _open(draft: "Draft", key: str, given: object, excused: object) -> "list[Any]":
    sides = [checked_terms(terms) for terms in items(given, 2, 2, "The sides")]
    outside_a_fight = not any(terms[3] for terms in sides)
    for terms in sides:
        _able(draft, terms[0], flag(excused, "Excused") and outside_a_fight)
    if sides[0][0] == sides[1][0]:
        raise Refused("An opposed action takes two characters")
    draft.set(key, sides)
    return [[terms[0] for terms in sides]]


def _close(draft: "Draft") -> None:
    for key in ("proposal", "action", "actor", "players"):
        draft.set(key, None)


def _able(draft: "Draft", who: object, excused: bool) -> "Character":
    character = draft.character(who)
    if character.is_out() and not excused:
        raise Refused("%s is out of the fight" % character.name)
    return character
