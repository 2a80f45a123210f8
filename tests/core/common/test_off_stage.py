"""Characters who are prepared, away or retired, and the commands that move them."""

import random

import pytest

from bench.chip.campaign import OFF_STAGE, SHEETS
from tablecore import events, offstage
from tablecore.characters.party import MOST_OFF_STAGE
from tablecore.checks import Refused
from tablecore.common.scenes import titles
from tablecore.journal.keeper import checkpoint
from tablecore.journal.soundness import mended
from tablecore.protocol import codec
from tablecore.protocol.replication import LONGEST_COMMAND
from tablecore.story import tell
from tests.rig import four_byte_table
from tests.rig.player import Player
from tests.rig.restoring import checked_state

ADA, BO, ZOE, VOSS, THUG, WATCH, VAMPIRE, GHOUL = range(1, 9)
CRYPT = [
    {"name": "Vampire", "kind": "elite", "pool": 20, "encounter": "Crypt"},
    {"name": "Ghoul 1", "kind": "mook", "encounter": "Crypt"},
]


@pytest.fixture
def player():
    player = Player().start()
    player.arrange("roster", CRYPT)
    return player


def refusal(player, *command):
    return player.node.submit(player.node.next_sender(), list(command))


def names(player):
    return [each.name for each in player.table.characters()]


def absent(player):
    return {each.name(): each.why for _, each in offstage.everyone(player.table)}


def story(player, spoilers=False):
    latest = player.events()[-1]
    return " ".join(tell(latest, player.table, player.node.shelf.event, spoilers))


def restorable(state):
    pairs = codec.loads(codec.dumps(sorted(map(list, state.items()))))
    return checked_state(pairs) == state


def test_an_encounter_comes_on_whole_and_one_undo_takes_it_off(player):
    before = dict(player.table.state)
    assert "Vampire" not in names(player)
    player.arrange("bring_on", "crypt")
    assert names(player)[-2:] == ["Vampire", "Ghoul 1"] and not absent(player)
    assert player.table.character(VAMPIRE).humours == [20, 20, 20]
    assert player.table.state["scene_name"] == "Crypt"
    assert story(player) == "Crypt: enter Vampire and Ghoul 1."
    assert "not prepared" in refusal(player, "bring_on", "Crypt")
    player.arrange("undo", player.table.undoable, False)
    assert player.table.state == before


@pytest.mark.parametrize(
    "command",
    [
        ["roster", [{"name": "Vampire", "pool": 25, "encounter": "Crypt"}, {"name": "Cy"}]],
        ["edit", VAMPIRE, {"name": "Vampire Lord"}],
        ["together", [["edit", VAMPIRE, {"note": "Vampire"}]]],
        ["discard", [VAMPIRE, GHOUL]],
    ],
    ids=lambda command: command[0],
)
def test_only_the_hosts_log_names_who_is_prepared(player, command):
    for each in (command, ["undo", player.table.count + 1, False]):
        player.arrange(*each)
        assert "Vampire" in story(player, spoilers=True)
        assert "Vampire" not in story(player) and "Crypt" not in story(player)


@pytest.mark.parametrize(
    "command",
    [
        ["recover", [VAMPIRE], [0], True],
        ["unopposed", VAMPIRE, 0, 3],
        ["declare", [[ADA, 0, 1, 0, 0, 0], [VAMPIRE, 0, 1, 0, 0, 0]]],
        ["test", VAMPIRE, 0, 8],
        ["note", VAMPIRE, "Hello"],
        ["retire", VAMPIRE],
    ],
    ids=lambda command: command[0],
)
def test_whoever_is_off_stage_takes_no_part(player, command):
    assert refusal(player, *command) == "That character is no longer at the table"


@pytest.mark.parametrize("why", ["away", "retired"])
def test_someone_returns_as_they_left(player, why):
    player.arrange("correct", BO, {"blood": 3, "wounds": 2, "slowed": True, "reputation_lost": 4})
    player.arrange("edit", BO, {"note": "A scar across the brow"})
    before = dict(player.table.state)
    player.arrange("send_off", BO, why)
    assert absent(player)["Bo"] == why and restorable(player.table.state)
    assert "no longer at the table" in refusal(player, "send_off", BO, why)
    player.arrange("bring_back", BO)
    assert player.table.state == before
    assert "no longer off stage" in refusal(player, "bring_back", BO)


def test_a_house_rule_that_changed_meanwhile_limits_who_returns(player):
    player.arrange("wound", BO)
    player.arrange("send_off", BO, "away")
    player.arrange("house", "wound_bonus", "cunning")
    player.arrange("bring_back", BO)
    assert player.table.character(BO).humours == [10, 10, 10]


def test_a_scene_closes_on_the_other_side_alone(player):
    player.arrange("add", {"name": "Hound", "kind": "mook", "party": True})
    player.arrange("add", {"name": "Duellist", "kind": "elite"})
    player.arrange("correct", 10, {"wounds": 3})
    player.arrange("correct", ADA, {"wounds": 3})
    player.arrange("correct", VOSS, {"blood": 2})
    player.arrange("edit", WATCH, {"party": True})
    player.arrange("name_scene", "The docks")
    assert "moved on" in refusal(player, "close_scene", [[THUG], [VOSS]])
    player.arrange("close_scene", [[THUG, 10], [VOSS]])
    assert names(player) == ["Ada", "Bo", "Zoë", "City Watch", "Hound"]
    assert absent(player) == {"Captain Voss": "away", "Vampire": "prepared", "Ghoul 1": "prepared"}
    assert offstage.find(player.table, VOSS).counts[0] == 2
    assert "scene_name" not in player.table.state
    assert story(player) == (
        "The scene ends: The docks. Exit Dock Thug and Duellist. Off stage: Captain Voss."
    )


def test_the_released_verbs_keep_their_meaning(player):
    player.arrange("add", {"name": "Hound", "kind": "mook", "party": True})
    player.arrange("end_scene")
    player.arrange("retire", BO)
    assert names(player) == ["Ada", "Zoë", "Captain Voss", "City Watch"]
    assert set(absent(player)) == {"Vampire", "Ghoul 1"}


def test_a_namesake_takes_the_next_number(player):
    player.arrange("roster", [{"name": "Ghoul 2", "kind": "mook", "encounter": "Crypt"}])
    player.arrange("mooks", {"name": "Ghoul", "kind": "mook"}, 1)
    player.arrange("add", {"name": "vampire"})
    player.arrange("bring_on", "Crypt")
    assert names(player)[6:9] == ["Vampire 2", "Ghoul 3", "Ghoul 2"]


def test_a_roster_matches_within_an_encounter_or_among_the_rest(player):
    player.arrange("send_off", BO, "away")
    rows = [
        {"name": "Vampire", "pool": 25, "encounter": "CRYPT"},
        {"name": "Vampire", "kind": "elite", "encounter": "Tower"},
        {"name": "Bo", "weapon": "heavy"},
    ]
    player.arrange("roster", rows)
    once = dict(player.table.state)
    player.arrange("roster", rows)
    assert player.table.state == once and "Bo" not in names(player)
    assert offstage.find(player.table, VAMPIRE).counts[:3] == [25, 25, 25]
    assert offstage.find(player.table, BO).character(BO, player.table).weapon == "heavy"
    assert offstage.encounters(player.table) == [
        ("Crypt", [(VAMPIRE, "Vampire"), (GHOUL, "Ghoul 1")]),
        ("Tower", [(9, "Vampire")]),
    ]


def test_mooks_band_into_a_unit(player):
    player.arrange("mooks", {"name": "Rat", "kind": "mook", "ratings": [0, 0, 3]}, 2)
    player.arrange("correct", THUG, {"blood": 1})
    assert "Only mooks" in refusal(player, "band", [THUG, VOSS], "Mob")
    assert "no longer" in refusal(player, "band", [THUG, THUG], "Mob")
    player.arrange("band", [THUG, 9, 10], "Mob")
    mob = player.character("Mob")
    assert (mob.kind, mob.ratings, mob.pool, mob.wound_limit) == ("unit", [2, 0, 3], 16, 3)
    assert (mob.humours, mob.weapon, mob.is_party()) == ([11, 16, 16], "heavy", False)
    assert story(player) == "Dock Thug, Rat 1 and Rat 2 band together as Mob."


def test_a_full_stage_refuses_an_encounter_and_names_nobody(player):
    player.arrange("mooks", {"name": "Rat", "kind": "mook"}, 17)
    assert refusal(player, "bring_on", "Crypt") == "The stage has room for 1 more, and that is 2"


def test_there_is_room_for_sixty_with_notes_beside_twenty_four():
    player = Player()
    player.arrange("roster", SHEETS)
    player.arrange("roster", [sheet | {"note": "A scar. " * 7} for sheet in OFF_STAGE])
    assert (len(player.table.cast()), len(offstage.cast(player.table))) == (24, 60)
    assert restorable(player.table.state)


def test_the_count_off_stage_is_limited():
    player = Player().start()
    foes = [{"name": f"Foe {n}", "encounter": f"Room {n // 10}"} for n in range(MOST_OFF_STAGE)]
    player.arrange("roster", foes)
    assert "room for 80 off stage" in refusal(player, "send_off", ADA, "away")
    crowd = [{"name": f"Foe {n}", "encounter": "Hall"} for n in range(25)]
    assert refusal(Player().start(), "roster", crowd) == "An encounter holds 24 characters"


def test_the_first_releases_longest_sheets_still_fit():
    player = Player()
    longest = {"kind": "scoundrel", "temperament": "reckless", "values": [4, 4, 4]}
    for who in range(1, 25):
        player.arrange("add", four_byte_table.sheet(who) | longest)
    assert restorable(player.table.state)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_grows_a_table_leaves_it_fit_to_save_and_restore(seed):
    rng, player, refusals = random.Random(seed), Player(seed), set()
    for number in range(1, 130):
        letter = rng.choice(('"', "\\", "剣", "🎲"))
        sheet = four_byte_table.sheet(number) if rng.random() < 0.2 else {"name": f"Foe {number}"}
        sheet |= {"note": letter * rng.randint(0, 60), "kind": rng.choice(("elite", "mook"))}
        command = rng.choice(
            [
                ["add", sheet],
                ["roster", [sheet | {"encounter": letter * 24}]],
                ["edit", rng.randint(1, number), {"note": letter * 60}],
                ["send_off", rng.randint(1, number), "away"],
                ["bring_on", letter * 24] if number % 9 == 0 else ["add", sheet],
                ["close_scene"] if number % 7 == 0 else ["roster", [sheet | {"encounter": "A"}]],
            ]
        )
        refusals.add(refusal(player, *command))
    state = player.table.state
    assert any("too large to save" in each for each in refusals)
    assert len(checkpoint(player.table, "unit").record()) <= events.LONGEST_RECORD
    assert len(codec.dumps(["restore", sorted(map(list, state.items()))])) <= LONGEST_COMMAND
    assert restorable(state)


@pytest.mark.parametrize(
    "value",
    [
        7,
        "[]",
        '["lost",null,["Cy","elite"],[1,1,1,0,0,0]]',
        '["prepared",null,["Cy","elite"],[1,1,1,0,0,0]]',
        '["away","Crypt",["Cy","elite"],[1,1,1,0,0,0]]',
        '["away",null,["Cy","dragon"],[1,1,1,0,0,0]]',
        '["away",null,["Cy","elite"],[1,1]]',
        '[ "prepared","Crypt",["Cy","elite"],[1,1,1,0,0,0]]',
    ],
)
def test_a_restore_checks_who_is_off_stage(player, value):
    sound = '["away",null,["Cy","elite"],[1,1,1,0,0,0]]'
    assert restorable(player.table.state | {"~7": sound})
    with pytest.raises(Refused):
        restorable(player.table.state | {"~7": value})


def test_someone_whom_damage_left_in_two_places_stays_on_stage(player):
    state = player.table.state
    twice = state | {"~1": state["~7"]}
    with pytest.raises(Refused, match="both on stage and off"):
        restorable(twice)
    assert mended(twice) == state


def test_a_table_goes_by_its_name_or_its_party(player):
    assert titles.of_table(Player().table) == "Nobody yet"
    assert titles.of_table(player.table) == "Ada, Bo, Zoë"
    player.arrange("add", {"name": "Cy"})
    assert titles.of_table(player.table) == "Ada, Bo, Zoë…"
    player.arrange("name_table", " The Salt Road ")
    assert titles.of_table(player.table) == "The Salt Road"


def test_a_goal_in_words_leaves_a_sealed_bid_alone(player):
    player.arrange("declare", [[ADA, 0, 1, 0, 0, 0], [BO, 0, 1, 0, 0, 0]])
    token, _ = player.node.round()
    player.arrange("seal", token, 0, [103, 100, 100])
    player.arrange("intent", player.table.count, "Snatch the key")
    assert player.node.round() == (token, [0])
    assert "no such event" in refusal(player, "intent", 999, "Snatch the key")
