"""The fields of a sheet in Blood, Sweat & Tears. Every change leaves the sheet legal."""

from handheld.screens.widgets import choose, number, word
from tablecore import sheets
from tablecore.character import APPROACHES
from tablecore.tears import only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.editor import Field, Sheet
    from handheld.ui import Flow, Ui


def fields(ui: "Ui", sheet: "Sheet") -> "list[Field]":
    def rating(approach: int) -> "Field":
        value = str(sheet["ratings"][approach])
        return APPROACHES[approach], value, lambda: _rate(ui, sheet, approach)

    def count(label: str, key: str, limits: tuple[int, int, int]) -> "Field":
        def change() -> "Flow[None]":
            new = yield from number(ui, label + " ", sheet[key], limits[0], limits[2])
            sheet[key] = new or sheet[key]

        return label, str(sheet[key]), change

    def choice(label: str, key: str, options: "tuple[str | None, ...]") -> "Field":
        def change() -> "Flow[None]":
            sheet[key] = yield from choose(ui, label + " ", options, sheet[key], word)

        return label, word(sheet[key]), change

    kind = sheet["kind"]
    shown: list[Field] = [("Kind", word(kind), lambda: _change_kind(ui, sheet))]
    shown += [rating(approach) for approach in range(3)]
    if kind != "scoundrel":
        shown.append(count("Pool", "pool", sheets.POOLS[kind]))
        shown.append(count("Out at Wounds", "wound_limit", sheets.WOUND_LIMITS[kind]))
    shown += [
        choice("Weapon", "weapon", sheets.GEAR),
        choice("Armour against", "armour", sheets.GEAR),
    ]
    return shown + [choice("Automatic", "temperament", sheets.TEMPERAMENTS)]


def _change_kind(ui: "Ui", sheet: "Sheet") -> "Flow[None]":
    kind = yield from choose(ui, "Kind ", sheets.KINDS, sheet["kind"], word)
    if kind != sheet["kind"]:
        usual, ratings = sheets.usual(kind), sheet["ratings"]
        if kind == "mook":
            ratings = only(ratings.index(max(ratings)), max(ratings) or 1)
        elif kind == "scoundrel" and sorted(ratings) != [1, 2, 3]:
            ratings = usual["ratings"]
        sheet.update(
            kind=kind, ratings=ratings, pool=usual["pool"], wound_limit=usual["wound_limit"]
        )


def _rate(ui: "Ui", sheet: "Sheet", approach: int) -> "Flow[None]":
    kind, ratings = sheet["kind"], sheet["ratings"][:]
    low, high = (1, 3) if kind == "scoundrel" else (int(kind == "mook"), sheets.TOP_RATING)
    new = yield from number(ui, APPROACHES[approach] + " ", max(low, ratings[approach]), low, high)
    if new is not None:
        if kind == "scoundrel":  # 3, 2 and 1 in any order: the two change places
            ratings[ratings.index(new)] = ratings[approach]
        ratings[approach] = new
        sheet["ratings"] = only(approach, new) if kind == "mook" else ratings
