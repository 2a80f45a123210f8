"""Tables for the desktop's tests and pictures: a short campaign, and a stage of any size."""

from tests.rig.player import Player

ADA, BO, ZOE, VOSS, THUG, WATCH = range(1, 7)
POWER, TECHNIQUE, CUNNING = range(3)

PREPARED = [
    {"name": "Ghoul 1", "kind": "mook", "encounter": "Crypt"},
    {"name": "Ghoul 2", "kind": "mook", "encounter": "Crypt"},
    {"name": "The Sexton", "kind": "elite", "ratings": [1, 2, 4], "encounter": "Crypt"},
    {"name": "Countess Orlok", "kind": "elite", "note": "Fears bells", "encounter": "Belfry"},
]
COUNTERS = {"Health": 12, "Luck": 3, "Gold": 40}
_NAMES = (
    *("Ada", "Bo", "Zoë", "Brother Anselm", "Captain Voss", "City Watch", "The Sexton"),
    *("Wilhelmina of Achterberg", "Harbour Master", "Mother Gall", "Rat King", "Tithe Collector"),
    *(f"Dock Thug {number}" for number in range(1, 13)),
)
_NOTES = {0: "A scar through one eyebrow", 7: "Owes Bo a favour", 14: "Has the key", 21: "Limps"}
_TRAITS = [["Melee", 2], ["Brawn", 1], ["Thieving", -1], ["Lore", 3]]


def contest(player, one, other, *rounds):
    """Each side is (who, Approach, to Wound), and each round has both sides' bids."""
    player.arrange(
        "declare", [[who, way, 0, wounding, 0, 0] for who, way, wounding in (one, other)]
    )
    for bids in rounds:
        for seat, points in enumerate(bids):
            bid = [100 + points * (humour == (one, other)[seat][1]) for humour in range(3)]
            player.arrange("seal", player.node.round()[0], seat, bid)


def sell(player, *bids):
    """Seals a free bid for each seat."""
    for seat, points in enumerate(bids):
        player.arrange("seal", player.node.round()[0], seat, [100 + points])


def undo(player):
    player.arrange("undo", player.table.undoable, False)


def two_evenings():
    """Crypt is played in the second. Belfry is brought on by mistake, and stays a secret."""
    player = Player().start()
    player.arrange("name_table", "The Ashen Road")
    player.arrange("roster", PREPARED)
    player.arrange("name_scene", "The Docks")
    player.arrange("intent", None, "Force the warehouse door")
    player.arrange("unopposed", ADA, POWER, 6)
    contest(player, (BO, TECHNIQUE, 1), (THUG, POWER, 0), (3, 1), (7, 2))
    player.arrange("intent", player.table.count, "Silence the lookout")
    player.arrange("unopposed", ZOE, POWER, 9)
    undo(player)
    contest(player, (ADA, POWER, 1), (VOSS, TECHNIQUE, 1), (1, 6), (6, 5))
    player.arrange("note", None, "Voss escapes by barge with the ledger.")
    player.arrange("roll", "2d6")
    player.arrange("close_scene")
    player.arrange("edit", ADA, {"note": "A scar through one eyebrow"})
    player.arrange("recover", [ADA, BO, ZOE], [0, 1, 2], False)
    player.arrange("new_evening")
    player.arrange("send_off", BO, "away")
    player.arrange("bring_on", "Belfry")
    undo(player)
    player.arrange("bring_on", "Crypt")
    player.arrange("intent", None, "Talk the Sexton out of his keys")
    contest(
        player, (ZOE, CUNNING, 0), (player.character("The Sexton").who, CUNNING, 0), (5, 1), (5, 2)
    )
    return player


def crowd(count, game, has_counters=False):
    """A table in the thick of play: some are hurt or have notes, and an action has just ended."""
    player = Player()
    sheets = [
        {
            "name": name,
            "kind": "scoundrel" if place < 4 else "elite" if place < 12 else "mook",
            "weapon": "swift",
            "armour": "heavy" if place % 2 else None,
            "values": [place % 5, 2, 1],
            "traits": _TRAITS[: 4 if place < 12 else 2],
            "threat": 11 if has_counters and place >= 4 else None,
            "note": _NOTES.get(place, ""),
        }
        | ({"pool": 24, "wound_limit": 5} if place == 5 else {})
        for place, name in enumerate(_NAMES[:count])
    ]
    player.arrange("roster", sheets)
    player.arrange("game", game)
    if has_counters:
        for name, usual in COUNTERS.items():
            player.arrange("counter", None, name, usual)
        player.arrange("take", 1, 0, 5)
        player.arrange("take", count, 1, 3)
    player.arrange("name_table", "The Ashen Road")
    player.arrange("name_scene", "Riot on the Long Quay")
    player.arrange("correct", 1, {"blood": 4, "wounds": 1, "slowed": True, "reputation_lost": 2})
    if game == "bits":
        player.arrange("trial", "combative")
    player.arrange("intent", None, "Hold the gangplank until the barge is away")
    if game == "bits":
        player.arrange("test", 1, 0, 7)
    elif game == "steel":
        player.arrange("check", 1, "Melee", "normal")
    elif count == 1:
        player.arrange("unopposed", 1, POWER, 9)
    else:
        contest(player, (1, POWER, 1), (count, POWER, 0), (2, 0), (2, 1))
    return player
