"""Commands that make, change and retire characters."""

from tablecore import offstage
from tablecore.characters import casting, sheets
from tablecore.characters.character import COUNTS, HUMOURS, Character, unpacked
from tablecore.characters.party import LONGEST_NAME, MOST_CHARACTERS, MOST_COUNTERS, MOST_OFF_STAGE
from tablecore.checks import Refused, items, one_of, shallow, text, whole
from tablecore.common.party.facts import Several, Someone
from tablecore.events import LONGEST_RECORD
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.journal.draft import Draft

TOP_REPUTATION = 999


def add(draft: "Draft", sheet: object) -> Someone:
    return Someone(who=casting.seat(draft, casting.newcomer(draft, sheets.checked(sheet))))


def edit(draft: "Draft", who: object, fields: object, seen: object = None) -> Someone:
    """On stage or off. Fields that are not given stay as they are, and so do the counts."""
    seen = {} if seen is None else seen
    if type(who) is int and offstage.holds(draft, who):
        absent = offstage.find(draft, who)
        edited = _edited(draft, absent.character(who, draft), fields, seen)
        if absent.why == offstage.PREPARED and absent.counts == _fresh(draft, absent).counts():
            edited = Character(who, edited.stored_sheet, None, draft.house)
        casting.put_off_stage(draft, edited, absent.why, absent.encounter)
    else:
        edited = _edited(draft, draft.character(who), fields, seen)
        if casting.names_on_stage(draft).get(edited.name.lower(), who) != who:
            raise Refused("%s is already at the table" % edited.name)
        draft.put(edited)
    return Someone(who=edited.who)


def _edited(draft: "Draft", character: Character, fields: object, seen: object) -> Character:
    sheet = sheets.edited(character.sheet(), fields, seen)
    edited = Character(character.who, sheet, character.stored_counts(), draft.house)
    edited.trim()
    return edited


def _fresh(draft: "Draft", absent: offstage.Absent) -> Character:
    """A foe who has not yet been met has full pools, whatever they are edited to."""
    return Character(0, absent.sheet, None, draft.house)


def retire(draft: "Draft", who: object) -> Someone:
    """For good. `send_off` keeps them."""
    who = draft.character(who).who
    casting.remove(draft, who)
    return Someone(who=who)


def roster(draft: "Draft", party: object, counters: object = None) -> Several:
    """Add everyone, or bring up to date whoever has the same name. All or nothing.

    A sheet that names an "encounter" is prepared in it, and is matched only within it. A
    sheet may come as JSON text: sixty take a third of the heap if they are parsed one by one.
    `counters` has the name and the usual maximum of each counter to be made first.
    """
    if counters is not None:
        from tablecore.common.counters.commands import counter

        for each in items(counters, 1, MOST_COUNTERS, "The counters"):
            counter(draft, None, *items(each, 2, 2, "A counter"))
    known = {(_lower(a.encounter), a.name().lower()): who for who, a in offstage.everyone(draft)}
    known.update({("", name): who for name, who in casting.names_on_stage(draft).items()})
    cast = []
    party = items(party, 1, MOST_CHARACTERS + MOST_OFF_STAGE, "A roster")
    for place, given in enumerate(party):
        sheet = _as_sheet(given)
        if isinstance(given, str):
            party[place] = ""  # the heap may have no room for the texts beside what they become
        encounter = sheet.pop("encounter", None)
        if encounter is not None:
            encounter = text(encounter, LONGEST_NAME, "An encounter's name")
        key = _lower(encounter), text(sheet.get("name"), LONGEST_NAME, "A name").lower()
        if key in known:
            edit(draft, known[key], sheet)
        elif encounter:
            if len([each for each in known if each[0] == key[0]]) >= MOST_CHARACTERS:
                raise Refused("An encounter holds %d characters" % MOST_CHARACTERS)
            foe = casting.newcomer(draft, sheets.checked(sheet))
            casting.put_off_stage(draft, foe, offstage.PREPARED, encounter)
            known[key] = foe.who
        else:
            known[key] = add(draft, sheet).who
        cast.append(known[key])
    return Several(who=cast)


def _as_sheet(given: object) -> "dict[str, Any]":
    if isinstance(given, str):
        given = codec.loads(text(given, LONGEST_RECORD, "A sheet").encode())
        shallow(given)
    if not isinstance(given, dict):
        raise Refused("A sheet must name its fields")
    return dict(given)


def _lower(encounter: "str | None") -> str:
    return (encounter or "").lower()


def mooks(draft: "Draft", template: object, count: object) -> Several:
    """Numbered copies. The template is kept, one for each Approach, for the next time."""
    stored = sheets.checked(template)
    sheet = unpacked(stored)
    one_of(sheet["kind"], ("mook",), "A template's kind")
    draft.set("template%d" % sheet["ratings"].index(max(sheet["ratings"])), stored)
    cast, name = [], sheet["name"]
    for _ in range(whole(count, 1, MOST_CHARACTERS, "The number of mooks")):
        sheet["name"] = casting.numbered(name, casting.names_on_stage(draft))
        cast.append(add(draft, sheet).who)
    return Several(who=cast)


def end_scene(draft: "Draft") -> Several:
    """Retires every mook on stage. The menus use `close_scene`."""
    cast = [character.who for character in draft.everyone() if character.kind == "mook"]
    for who in cast:
        retire(draft, who)
    return Several(who=cast)


def correct(draft: "Draft", who: object, counts: object) -> Someone:
    """Set any of COUNTS by name."""
    character = draft.character(who)
    if not isinstance(counts, dict):
        raise Refused("A correction must name its counts")
    for name in counts:
        one_of(name, COUNTS, "A count")
    lost = character.reputation_lost
    if "reputation_lost" in counts:
        lost = whole(counts["reputation_lost"], 0, TOP_REPUTATION, "Reputation lost")
    character.overrule(
        whole(counts.get("wounds", character.wounds), 0, character.wound_limit, "Wounds"),
        bool(one_of(counts.get("slowed", character.slowed), (False, True, 0, 1), "Slowed")),
        lost,
    )
    for humour in range(3):
        held = counts.get(COUNTS[humour], character.humours[humour])
        character.humours[humour] = whole(held, 1, character.maximum(humour), HUMOURS[humour])
    draft.put(character)
    return Someone(who=character.who)
