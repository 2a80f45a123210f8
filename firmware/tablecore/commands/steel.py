"""The commands of Blood, Sweat & Steel."""

from tablecore import ranges, steel, throws
from tablecore.checks import Refused, items, one_of, whole
from tablecore.ranges import RANGES
from tablecore.table import MOST_CHARACTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.draft import Draft


def check(
    draft: "Draft",
    who: "Any",
    trait: object,
    asked: object,
    aim: object = None,
    entered: object = None,
) -> "list[Any]":
    """With no `who`, the party's best rolls. `aim` is [target, attack, move]."""
    party = who is None
    if party:
        who = steel.party_best(draft, str(trait))[0]
    name, rung = _trait(draft, who, trait)
    if isinstance(asked, str):
        difficulty = steel.difficulty(rung, one_of(asked, steel.RELATIVE, "A difficulty"))
    else:
        difficulty = whole(asked, steel.TERRIBLE, steel.LEGENDARY, "A fixed difficulty")
    aimed = [] if aim is None else items(aim, 3, 3, "An aim")
    after, penalties = _close_in(draft, who, *aimed) if aimed else (None, [])
    dice = throws.usual(draft, "4dF", 1, entered)[0]
    total = rung + sum(dice) + sum(amount for amount, _ in penalties)
    terms = [who, party, name, rung, asked, difficulty] + (aimed or [None, None, 0])
    return terms + [after, penalties, dice, total, total >= difficulty, entered is not None]


def opposed_check(
    draft: "Draft",
    cast: object,
    traits: object,
    attack: object = None,
    move: object = 0,
    entered: object = None,
) -> "list[Any]":
    """The first side is the one who attacks or moves, and takes any penalty."""
    cast = items(cast, 2, 2, "The sides")
    sides = [_trait(draft, *side) for side in zip(cast, items(traits, 2, 2, "The traits"))]
    names, rungs = [side[0] for side in sides], [side[1] for side in sides]
    after, penalties = _close_in(draft, cast[0], cast[1], attack, move)
    dice = throws.usual(draft, "4dF", 2, entered)
    totals = [rung + sum(faces) for rung, faces in zip(rungs, dice)]
    totals[0] += sum(amount for amount, _ in penalties)
    terms = [cast, names, rungs, attack, move, after, penalties]
    return terms + [dice, totals, totals[0] - totals[1], entered is not None]


def set_range(draft: "Draft", who: "Any", others: object, word: object) -> "list[Any]":
    step = RANGES.index(one_of(word, RANGES, "A range"))
    for other in items(others, 1, MOST_CHARACTERS, "The others"):
        _range(draft, who, other)
        ranges.put(draft, who, other, step)
    return [who, others, word]


def move(draft: "Draft", who: "Any", target: "Any", steps: object) -> "list[Any]":
    after = ranges.moved(_range(draft, who, target), one_of(steps, (-2, -1, 1, 2), "A move"))
    ranges.put(draft, who, target, after)
    return [who, target, steps, RANGES[after]]


def _range(draft: "Draft", who: object, other: object) -> int:
    pair = draft.character(who).who, draft.character(other).who
    if who == other:
        raise Refused("That takes two different characters")
    return ranges.between(draft, *pair)


def _close_in(
    draft: "Draft", who: int, target: int, attack: object, steps: object
) -> "tuple[str, list[list[Any]]]":
    """Make the move that goes with an action. Returns the range after it, and the penalties."""
    before, steps = _range(draft, who, target), whole(steps, -2, 2, "A move")
    penalties = steel.penalties(before, one_of(attack, steel.ATTACKS, "An attack"), steps)
    if steps:
        ranges.put(draft, who, target, before + steps)
    return RANGES[before + steps], penalties


def _trait(draft: "Draft", who: object, name: object) -> "list[Any]":
    character = draft.character(who)
    for trait in steel.traits(character):
        if trait[0].lower() == str(name).lower():
            return trait
    raise Refused("%s has no such trait" % character.name)
