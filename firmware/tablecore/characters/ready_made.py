"""A party to start with, playable in all three games."""

_FIELDS = (
    "name", "kind", "ratings", "pool", "wound_limit", "weapon", "armour",
    "temperament", "values", "traits",
)  # fmt: skip
_SHEETS = (
    ("Ada", "scoundrel", [3, 2, 1], 10, 3, "heavy", None, None, [3, 1, 0],
        [["Brawn", 2], ["Climbing", 1]]),
    ("Bo", "scoundrel", [1, 3, 2], 10, 3, "swift", None, None, [1, 3, 1], [["Thieving", 1]]),
    ("Zoë", "scoundrel", [2, 1, 3], 10, 3, "tricky", None, None, [0, 2, 3],
        [["Lore", 3], ["Brawn", -2]]),
    ("Captain Voss", "elite", [2, 3, 1], 12, 3, "swift", "heavy", None, [2, 2, 2], [["Melee", 2]]),
    ("Dock Thug", "mook", [2, 0, 0], 6, 1, "heavy", None, None, [1, 0, 0], [["Melee", 0]]),
    ("City Watch", "unit", [3, 1, 2], 20, 4, "swift", "swift", None, [3, 1, 1], [["Melee", 1]]),
)  # fmt: skip

PARTY = [dict(zip(_FIELDS, sheet)) for sheet in _SHEETS]
