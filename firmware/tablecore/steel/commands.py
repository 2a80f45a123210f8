"""The commands of Blood, Sweat & Steel."""

from tablecore.characters.party import MOST_CHARACTERS
from tablecore.checks import Refused, items, one_of, whole
from tablecore.dice import throws
from tablecore.steel import ranges, rules
from tablecore.steel.facts import Check, Move, OpposedCheck, SetRange
from tablecore.steel.game import LEGENDARY, TERRIBLE
from tablecore.steel.ranges import RANGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.journal.draft import Draft


def check(
    draft: "Draft",
    who: "Any",
    trait: object,
    asked: object,
    aim: object = None,
    entered: object = None,
) -> Check:
    """With no `who`, the party's best rolls. `aim` is [target, attack, move]."""
    party = who is None
    if party:
        who = rules.party_best(draft, str(trait))[0]
    name, rung = _trait(draft, who, trait)
    if isinstance(asked, str):
        asked = one_of(asked, rules.RELATIVE, "A difficulty")
    else:
        asked = whole(asked, TERRIBLE, LEGENDARY, "A fixed difficulty")
    difficulty = rules.difficulty(rung, asked)
    target, attack, steps = items([None, None, 0] if aim is None else aim, 3, 3, "An aim")
    after, penalties = (None, []) if aim is None else _close_in(draft, who, target, attack, steps)
    dice = throws.usual(draft, "4dF", 1, entered)[0]
    total = rung + sum(dice) + sum(amount for amount, _ in penalties)
    return Check(
        who=who,
        party=party,
        trait=name,
        rung=rung,
        asked=asked,
        difficulty=difficulty,
        target=target,
        attack=attack,
        move=steps,
        range=after,
        penalties=penalties,
        dice=dice,
        total=total,
        success=total >= difficulty,
        entered=entered is not None,
    )


def opposed_check(
    draft: "Draft",
    cast: object,
    traits: object,
    attack: "Any" = None,
    move: "Any" = 0,
    entered: object = None,
) -> OpposedCheck:
    """The first side is the one who attacks or moves, and takes any penalty."""
    cast = items(cast, 2, 2, "The sides")
    sides = [_trait(draft, *side) for side in zip(cast, items(traits, 2, 2, "The traits"))]
    rungs = [rung for _, rung in sides]
    after, penalties = _close_in(draft, cast[0], cast[1], attack, move)
    dice = throws.usual(draft, "4dF", 2, entered)
    totals = [rung + sum(faces) for rung, faces in zip(rungs, dice)]
    totals[0] += sum(amount for amount, _ in penalties)
    return OpposedCheck(
        who=cast,
        traits=[name for name, _ in sides],
        rungs=rungs,
        attack=attack,
        move=move,
        range=after,
        penalties=penalties,
        dice=dice,
        totals=totals,
        margin=totals[0] - totals[1],
        entered=entered is not None,
    )


def set_range(draft: "Draft", who: "Any", others: object, word: object) -> SetRange:
    word, others = one_of(word, RANGES, "A range"), items(others, 1, MOST_CHARACTERS, "The others")
    for other in others:
        _range(draft, who, other)
        ranges.put(draft, who, other, RANGES.index(word))
    return SetRange(who=who, others=others, range=word)


def move(draft: "Draft", who: "Any", target: "Any", steps: object) -> Move:
    before, steps = _range(draft, who, target), one_of(steps, (-2, -1, 1, 2), "A move")
    after = ranges.moved(before, steps)
    ranges.put(draft, who, target, after)
    return Move(who=who, target=target, move=steps, range=RANGES[after])


def _range(draft: "Draft", who: object, other: object) -> int:
    pair = draft.character(who).who, draft.character(other).who
    if who == other:
        raise Refused("That takes two different characters")
    return ranges.between(draft, *pair)


def _close_in(
    draft: "Draft", who: int, target: "Any", attack: object, steps: object
) -> "tuple[str, list[list[Any]]]":
    """Make the move that goes with an action. Returns the range after it, and the penalties."""
    before, steps = _range(draft, who, target), whole(steps, -2, 2, "A move")
    penalties = rules.penalties(before, one_of(attack, rules.ATTACKS, "An attack"), steps)
    if steps:
        ranges.put(draft, who, target, before + steps)
    return RANGES[before + steps], penalties


def _trait(draft: "Draft", who: object, name: object) -> "list[Any]":
    character = draft.character(who)
    for trait in rules.traits(character):
        if trait[0].lower() == str(name).lower():
            return trait
    raise Refused("%s has no such trait" % character.name)
