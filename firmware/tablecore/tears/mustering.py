"""Mooks, made from a template or banded into a unit."""

from tablecore import keys
from tablecore.characters import casting, sheets
from tablecore.characters.party import MOST_CHARACTERS
from tablecore.checks import Refused, items, one_of, whole
from tablecore.common.party.facts import Several
from tablecore.tears.combatant import Combatant
from tablecore.tears.facts import Band
from tablecore.tears.fields import POOL, WOUND_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.journal.draft import Draft


def mooks(draft: "Draft", template: object, count: object) -> Several:
    """Numbered copies. The template is kept, one for each Approach, for the next time."""
    stored = sheets.checked(template)
    sheet = sheets.unpacked(stored)
    one_of(sheet["kind"], ("mook",), "A template's kind")
    draft.set(keys.TEMPLATE + str(sheet["ratings"].index(max(sheet["ratings"]))), stored)
    cast, name = [], sheet["name"]
    for _ in range(whole(count, 1, MOST_CHARACTERS, "The number of mooks")):
        sheet["name"] = casting.numbered(name, casting.names_on_stage(draft))
        cast.append(casting.seat(draft, casting.newcomer(draft, sheets.checked(sheet))))
    return Several(who=cast)


def band(draft: "Draft", cast: object, name: object) -> Band:
    """Mooks become one unit, which is like the first but for what they add up."""
    cast = items(cast, 2, MOST_CHARACTERS, "Who bands together")
    mooks = []
    for who in cast:
        mook = Combatant.at(draft, who)
        if mook.kind != "mook" or mook.is_out():
            raise Refused("Only mooks who are still standing can band together")
        casting.remove(draft, who)
        mooks.append(mook)
    if len({mook.is_party() for mook in mooks}) > 1:
        raise Refused("Mooks of two sides cannot band together")
    sheet = mooks[0].sheet()
    sheet.update(
        name=name,
        kind="unit",
        ratings=[max(mook.ratings[approach] for mook in mooks) for approach in range(3)],
        pool=POOL.fitted(sum(mook.pool for mook in mooks), "unit"),
        wound_limit=WOUND_LIMIT.fitted(sum(m.wound_limit - m.wounds for m in mooks), "unit"),
    )
    unit = casting.newcomer(draft, sheets.checked(sheet))
    held = [sum(mook.humours[humour] for mook in mooks) for humour in range(3)]
    unit = Combatant(unit.who, unit.stored_sheet, held + unit.counts()[3:], draft.house)
    unit.trim()
    return Band(who=casting.seat(draft, unit), mooks=cast)
