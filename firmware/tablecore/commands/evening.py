"""Commands that are about the evening itself, whatever the game."""

from tablecore.character import TEARS
from tablecore.checks import Refused, flag, one_of, text
from tablecore.house import RULES
from tablecore.table import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.draft import Draft

LONGEST_NOTE = 200


def undo(draft: "Draft", expected: object, whole_action: object) -> "list[Any]":
    """`expected` is the event that the sender means, so that two people cannot undo twice."""
    if not draft.undoable:
        raise Refused("Nothing is left to undo this evening")
    if expected != draft.undoable:
        raise Refused("The table has moved on since")
    undone = [_take_back(draft)]
    while flag(whole_action, "Whole") and draft.stage() and draft.undoable:
        undone.append(_take_back(draft))
    return [undone]


def _take_back(draft: "Draft") -> int:
    event = draft.recall(draft.undoable)
    if event is None or event.kind == "damaged":
        raise Refused("That event can no longer be read. Correct the counts instead")
    for key, was, _ in event.changes:
        draft.set(key, was)
    draft.undoable = event.prior
    return event.number


def new_evening(draft: "Draft") -> "list[Any]":
    number = draft.state.get("evening", 1) + 1
    draft.set("evening", number)
    draft.undoable = 0
    return [number]


def game(draft: "Draft", name: object) -> "list[Any]":
    draft.set("game", one_of(name, sorted(GAMES), "The game"))
    return [name]


def house(draft: "Draft", rule: object, choice: object) -> "list[Any]":
    rule = one_of(rule, sorted(RULES), "A house rule")
    maxima = [character.maximum(TEARS) for character in draft.everyone()]
    draft.set(rule, one_of(choice, RULES[rule], rule))
    for character, maximum in zip(draft.everyone(), maxima):
        character.humours[TEARS] += max(0, character.maximum(TEARS) - maximum)  # as a Wound does
        character.trim()
        draft.put(character)
    return [rule, choice]


def note(draft: "Draft", who: object, words: object) -> "list[Any]":
    if who is not None:
        draft.character(who)
    return [who, text(words, LONGEST_NOTE, "A note")]
