"""Commands that make a table's counters, and take from or give to one."""

from tablecore import keys, offstage
from tablecore.characters.character import Character
from tablecore.characters.party import MAXIMA_AT, MOST_COUNTERS, NOTE_AT, PARTY_AT, TOP_COUNTER
from tablecore.checks import Refused, text, whole
from tablecore.common.counters import counters
from tablecore.common.counters.counters import LONGEST_COUNTER
from tablecore.common.counters.facts import Counted, Counter, DropCounter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.journal.draft import Draft


def counter(draft: "Draft", slot: object, name: object, usual: object) -> Counter:
    """Change the counter in that slot or, with None, make one."""
    if slot is not None:
        slot = counters.find(draft, slot).slot
    elif free := counters.free_slots(draft):
        slot = free[0]
    else:
        raise Refused("A table has room for %d counters" % MOST_COUNTERS)
    name = text(name, LONGEST_COUNTER, "A counter's name")
    made = Counter(slot=slot, name=name, usual=whole(usual, 1, TOP_COUNTER, "A maximum"))
    others = _all_but(draft, slot)
    if any(Counter.read(each).name.lower() == name.lower() for each in others):
        raise Refused("The table already counts " + name)
    draft.set("counters", sorted(others + [made.stored()]))
    return made


def drop_counter(draft: "Draft", slot: object) -> DropCounter:
    """Nobody keeps any of it, so that the next counter in its slot begins full."""
    dropped = counters.find(draft, slot)
    draft.set("counters", _all_but(draft, dropped.slot) or None)
    cast, purse, payer = draft.state.get("last_auction", (None, None, None))
    if purse == dropped.slot:
        draft.set("last_auction", [cast, None, payer])
    for character in draft.everyone():
        draft.put(_without(character, dropped.slot))
    for who, absent in offstage.everyone(draft):
        character = _without(absent.character(who, draft), dropped.slot)
        draft.set(keys.off_stage(who), offstage.packed(character, absent.why, absent.encounter))
    return DropCounter(name=dropped.name)


def _all_but(draft: "Draft", slot: int) -> "list[list[Any]]":
    return [each for each in draft.state.get("counters", ()) if Counter.read(each).slot != slot]


def _without(character: Character, slot: int) -> Character:
    character.spend_counter(slot, 0)
    maxima = character.stored_at(MAXIMA_AT)
    if not (maxima and maxima[slot]):
        return character
    sheet = character.stored_sheet[:]  # not through an edit, which would copy every text
    sheet[MAXIMA_AT] = [top * (each != slot) for each, top in enumerate(maxima)]
    # As `sheets.trimmed`, for which a table of a hundred sheets leaves no room.
    usual = {PARTY_AT: character.kind == "scoundrel", NOTE_AT: "", MAXIMA_AT: [0] * MOST_COUNTERS}
    while len(sheet) - 1 in usual and sheet[-1] == usual[len(sheet) - 1]:
        sheet.pop()
    return character.with_sheet(sheet)


def take(draft: "Draft", who: object, slot: object, points: object, seen: object = None) -> Counted:
    """`seen` is what a preview showed them to hold."""
    return _count(draft, who, slot, -whole(points, 1, TOP_COUNTER, "The points"), seen)


def give(draft: "Draft", who: object, slot: object, points: object, seen: object = None) -> Counted:
    return _count(draft, who, slot, whole(points, 1, TOP_COUNTER, "The points"), seen)


def _count(draft: "Draft", who: object, slot: object, change: int, seen: object) -> Counted:
    character, counted = draft.character(who), counters.find(draft, slot)
    held, maximum = counted.held(character), counted.maximum(character)
    if seen not in (None, held):
        raise Refused("%s's %s has just changed. Look again" % (character.name, counted.name))
    if not 0 <= held + change <= maximum:
        raise Refused("%s holds %d of %d %s" % (character.name, held, maximum, counted.name))
    counted.hold(character, held + change)
    draft.put(character)
    return Counted(who=character.who, counter=counted.name, was=held, now=held + change)
