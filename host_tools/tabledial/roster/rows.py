"""From a row to a sheet. What a row states outright wins over what its stat block suggests."""

from dataclasses import dataclass
from typing import Any

from tablecore.bits.game import THREAT, TOP_VALUE
from tablecore.characters import party
from tablecore.characters.party import KINDS
from tablecore.checks import Refused
from tablecore.tears import combatant
from tablecore.tears.combatant import GEAR, POOLS, TEMPERAMENTS, TOP_RATING, WOUND_LIMITS
from tabledial.errors import Problem
from tabledial.roster import cells, hit_dice, monsters
from tabledial.roster.grid import RATINGS, SCORES, VALUES
from tabledial.roster.monsters import Monster
from tabledial.roster.row import Row, quoted

_TOP_HP = 999
_TOP_SCORE = 30
_USUAL_SCORE = 10
_TOP_ARMOR = 9
_LIMITS = {"pool": POOLS, "wound_limit": WOUND_LIMITS}


@dataclass(frozen=True)
class Member:
    sheet: dict[str, Any]
    source: str = ""  # the stat block that it was made from, if any


def member(
    row: Row, identity: dict[str, str], seated: dict[str, Any] | None, maxima: list[int | None]
) -> Member:
    """`seated` is the sheet that has this name and encounter already. Blank cells leave it be."""
    sheet: dict[str, Any] = dict(identity)
    if seated:  # the row's letter case is only for finding them
        sheet["name"] = seated["name"]
    if any(maximum is not None for maximum in maxima):
        sheet["maxima"] = maxima
    elif row.cells.keys() <= {"name", "encounter", "count"} and not seated:
        raise Problem(  # far likelier a heading or a footnote
            f"{row.place} has nothing but {quoted(row.cells['name'])}.",
            'Give a character a kind or ratings. Begin a heading or a remark with "# ".',
        )
    monster, stated = _monster(row, seated), _numbers(row, RATINGS, TOP_RATING)
    if "kind" in row.cells:
        sheet["kind"] = cells.choice(row, "kind", KINDS)
    elif monster and not seated:
        sheet["kind"] = _kind(row, monster, stated)
    kind = ((seated or {}) | sheet).get("kind", "scoundrel")
    if monster:
        sheet["pool"] = monster.pool_as(kind)
    if monster or stated:
        kept = combatant.RATINGS.fitted(seated["ratings"], kind) if seated else [0, 0, 0]
        ratings = monster.ratings_as(kind, stated) if monster else _ratings(kind, stated, kept)
        _check_ratings(row, kind, ratings, is_new=not seated)
        sheet["ratings"] = [
            None if seated and each not in stated and rating == kept[each] else rating
            for each, rating in enumerate(ratings)
        ]
    for column, limits in _LIMITS.items():
        if column in row.cells:
            low, _, high = limits[kind]
            sheet[column] = cells.number(row, column, low, high, f" for the kind {kind}")
    sheet |= _gear(row)
    if "temperament" in row.cells:
        sheet["temperament"] = cells.choice(row, "temperament", TEMPERAMENTS)
    if values := _numbers(row, VALUES, TOP_VALUE):
        sheet["values"] = [values.get(index) for index in range(3)]
    if "threat" in row.cells:
        sheet["threat"] = _threat(row)
    if "traits" in row.cells:
        sheet["traits"] = cells.traits(row)
    if "rolls" in row.cells:
        sheet["rolls"] = cells.saved_rolls(row)
    if "party" in row.cells:
        sheet["party"] = cells.flag(row, "party")
    if "note" in row.cells:
        is_none = row.cells["note"].casefold() == cells.NONE
        sheet["note"] = "" if is_none else cells.text(row, "note", party.NOTE.longest)
    return Member(sheet, monster.source if monster else "")


def _threat(row: Row) -> int | None:
    threat = cells.whole(row.cells["threat"])
    if threat not in THREAT.options or (not threat and row.cells["threat"].lower() != cells.NONE):
        allowed = ", ".join(str(option or cells.NONE) for option in THREAT.options)
        raise row.fault("threat", "is not allowed", f"Write one of: {allowed}.")
    return threat


def _gear(row: Row) -> dict[str, str | None]:
    """By its class, or as Cairn prints it."""
    gear: dict[str, str | None] = {}
    if weapon := monsters.weapon_class(_attacks(row)):
        gear["weapon"] = weapon
    elif "weapon" in row.cells and not monsters.is_detachment(row.cells["weapon"]):
        gear["weapon"] = cells.choice(row, "weapon", GEAR, ", or such as spear (d6)")
    if "armour" in row.cells:
        # Beside Hit Dice, a number would be an Armour Class, which runs the other way.
        if cells.whole(row.cells["armour"]) is None or "hd" in row.cells:
            gear["armour"] = cells.choice(row, "armour", GEAR)
        else:
            gear["armour"] = monsters.armour_class(cells.number(row, "armour", 0, _TOP_ARMOR))
    return gear


def _attacks(row: Row) -> str:
    is_cairn = "hp" in row.cells and "hd" not in row.cells
    return row.cells.get("weapon") or (row.cells.get("attack", "") if is_cairn else "")


def _numbers(row: Row, columns: tuple[str, ...], top: int) -> dict[int, int]:
    """Those that are stated, by their place in `columns`."""
    return {
        index: cells.number(row, column, 0, top)
        for index, column in enumerate(columns)
        if column in row.cells
    }


def _monster(row: Row, seated: dict[str, Any] | None) -> Monster | None:
    scores = _numbers(row, SCORES, _TOP_SCORE)
    if "hd" in row.cells:
        if scores:
            raise row.fault("hd", "is beside a Cairn block", "Give hd, or hp, str, dex and wil.")
        return monsters.from_hit_dice(hit_dice.chosen(row))
    if "hp" in row.cells:
        hp = cells.number(row, "hp", 0, _TOP_HP)
        blank = monsters.scores_of(seated["ratings"]) if seated else [_USUAL_SCORE] * 3
        return monsters.from_cairn(hp, [scores.get(index, blank[index]) for index in range(3)])
    if scores:
        raise row.fault("hp", "is empty", f"A Cairn stat block needs its HP, 0 to {_TOP_HP}.")
    return None


def _kind(row: Row, monster: Monster, ratings: dict[int, int]) -> str:
    if monsters.is_detachment(row.cells.get("weapon", "") + row.cells.get("attack", "")):
        return "unit"
    return "mook" if _is_mook(row, monster, ratings) else "elite"


def _is_mook(row: Row, monster: Monster, ratings: dict[int, int]) -> bool:
    """Frailer than a scoundrel, with nothing stated that a mook cannot have."""
    for column, limits in _LIMITS.items():
        least, _, most = limits["elite"]
        low, _, high = limits["mook"]
        if column in row.cells and not low <= cells.number(row, column, least, most) <= high:
            return False
    is_frail = monster.pool < POOLS["scoundrel"][1]
    return is_frail and monster.ratings_as("mook", ratings).count(0) == 2


def _ratings(kind: str, stated: dict[int, int], kept: list[int]) -> list[int]:
    is_moved = kind == "mook" and any(stated.values())  # a mook has but one Approach
    return [stated.get(each, 0 if is_moved else kept[each]) for each in range(3)]


def _check_ratings(row: Row, kind: str, ratings: list[int], is_new: bool) -> None:
    try:
        combatant.RATINGS.packed(ratings, kind)
    except Refused as reason:
        blank = [column for column in RATINGS if column not in row.cells]
        if is_new and len(blank) == 1 and kind != "mook" and 0 in ratings:
            raise row.fault(blank[0], "is empty", f"{reason}.") from reason
        given = ", ".join(map(str, ratings))
        raise Problem(
            f"{row.place}, columns power, technique and cunning: {given} is not allowed.",
            f"{reason}. The kinds elite and unit may have any.",
        ) from reason
