"""Encounters, absences and the end of a scene, by key presses."""

import pytest

from tablecore import offstage
from tests.rig.dice_tables import player_of
from tests.rig.network.chain_play import seated
from tests.rig.player import Player, chain

ADA, BO, ZOE, VOSS, THUG, WATCH, VAMPIRE = range(1, 8)
PREPARED = [
    {"name": "Vampire", "kind": "elite", "encounter": "Crypt"},
    *({"name": f"Ghoul {n}", "kind": "mook", "encounter": "Crypt"} for n in (1, 2, 3)),
    {"name": "Kraken", "kind": "elite", "encounter": "Harbour"},
]
SECRETS = ("Vampire", "Ghoul", "Kraken", "Crypt", "Harbour")


@pytest.fixture
def host():
    player = Player().start()
    player.arrange("roster", PREPARED)
    player.inputs = 0
    return player


def names(player):
    return [each.name for each in player.table.characters()]


def spoils(player):
    return [secret for secret in SECRETS if secret in player.screen()]


def spell(player, clicks=0):
    """One letter: so many on from A."""
    player.turn(clicks)
    player.press("ok", "roll")


@pytest.mark.parametrize("game", ["tears", "steel", "bits"])
@pytest.mark.parametrize(("encounter", "last"), [("Crypt", "Ghoul 3"), ("Harbour", "Kraken")])
def test_an_encounter_takes_four_inputs_and_one_undo(game, encounter, last):
    host = player_of(game)
    host.arrange("roster", PREPARED)
    before, host.inputs = dict(host.table.state), 0
    host.menu("Bring on", encounter)
    assert host.inputs <= 4 and names(host)[-1] == last
    host.expect(encounter, "Brought on")
    host.press("back", "ok")
    assert host.table.state == before


def test_presses_alone_spoil_nothing_and_bring_on_nobody(host):
    count = host.table.count
    for _ in range(5):
        host.press("ok")
        assert not spoils(host)
    assert host.table.count == count
    host.turn(1)
    host.expect("Crypt", "Vampire, Ghoul ×3", "1/2")


def test_an_encounter_that_has_just_come_on_is_not_taken_for_the_next(host):
    host.menu("Bring on")
    host.turn(1)
    host.arrange("bring_on", "Crypt")
    host.press("ok")
    assert "Kraken" not in names(host)


def test_no_players_screen_names_who_is_prepared():
    host, ada = seated(chain(2))
    host.arrange("roster", PREPARED)
    host.arrange("edit", VAMPIRE, {"name": "Vampire Lord"})
    ada.wait(500)
    ada.press("back")
    ada.expect("The Host prepares")
    ada.press("back")
    ada.menu("History")
    for _ in range(4):
        assert not spoils(ada)
        ada.turn(1)
    ada.press("back", "ok")
    assert "Bring on" not in ada.screen()
    ada.choose("Off stage")
    ada.expect("Nobody is away")


def test_an_encounter_that_was_undone_is_a_secret_again():
    host, ada = seated(chain(2))
    host.arrange("roster", PREPARED)
    host.menu("Bring on", "Crypt")
    host.arrange("correct", VAMPIRE, {"blood": 2})
    host.press("back", "ok", "back", "ok")
    ada.menu("History")
    told = []
    for _ in range(4):
        assert not spoils(ada)
        told.append(" ".join(ada.lines()[1:7]).strip())
        ada.turn(1)
    assert told[:3] == [
        "Undone: Something is brought on.",
        "(Undone) Something is brought on.",
        "The Host prepares something off stage.",
    ]


def test_whoever_is_away_is_not_healed_and_comes_back_to_their_own_handheld():
    host, ada, bo = seated(chain(3))
    for who in (ADA, BO):
        host.arrange("correct", who, {"blood": 2})
    host.point_at("Bo")
    host.menu("Send off Bo")
    host.press("ok")
    host.menu("Party recovery", "Full: all three")
    bo.wait(2000)
    assert "Bo" not in bo.screen()
    bo.menu("Off stage", "Bo away", "Bring back")
    host.wait(500)
    assert [host.character(name).humours[0] for name in ("Ada", "Bo")] == [10, 2]
    assert bo.node.runs(BO) and not ada.node.runs(BO)


def test_a_players_unit_recovers_with_the_party(host):
    host.arrange("correct", WATCH, {"blood": 2})
    host.arrange("correct", VOSS, {"blood": 2})
    host.point_at("City Watch")
    host.menu("Edit", "In the party", "yes", "✓ Save")
    host.menu("Party recovery", "Full: all three")
    assert [host.table.character(who).humours[0] for who in (WATCH, VOSS)] == [20, 2]


def test_a_retired_character_is_kept_and_a_foes_mook_is_not(host):
    for name in ("Bo", "Dock Thug"):
        host.point_at(name)
        host.menu("Retire " + name)
        host.press("ok")
    host.menu("Off stage")
    host.expect("Bo retired", "encounters")
    assert "Thug" not in host.screen() and not spoils(host)
    host.choose("Bo", "Discard")
    host.press("back")
    assert offstage.holds(host.table, BO)
    host.choose("Bo", "Discard")
    host.press("ok")
    assert not offstage.holds(host.table, BO)


def test_the_end_of_a_scene_says_who_leaves(host):
    host.menu("End scene")
    host.expect("Cleared away: Dock Thug", "Off stage: Captain Voss", "The party stays")
    host.press("ok")
    assert names(host) == ["Ada", "Bo", "Zoë"]
    assert len(offstage.encounters(host.table)) == 2


def test_an_encounter_is_prepared_with_no_laptop():
    host = Player().start()
    host.menu("Off stage", "The Host's encounters", "+ New encounter")
    spell(host, 2)
    spell(host, 6)
    host.choose("Kind", "Mook", "✓ Save", "+ Copy the last", "+ Add a foe")
    spell(host, 6)
    host.choose("✓ Save", "G 2", "Edit the sheet", "Weapon", "Swift", "✓ Save")
    foes = [each.character(who, host.table) for who, each in offstage.everyone(host.table)]
    assert [(each.name, each.kind, each.weapon, each.is_party()) for each in foes] == [
        ("G", "mook", None, False),
        ("G 2", "mook", "swift", False),
        ("G 3", "elite", None, False),
    ]
    host.choose("G 3", "Bring on alone")
    host.expect("▶G 3", "On stage")
    host.menu("Off stage", "The Host's encounters", "C", "Discard them all")
    host.press("ok")
    assert not offstage.cast(host.table)


def test_mooks_band_under_their_own_name(host):
    host.arrange("bring_on", "Crypt")
    host.point_at("Ghoul 2")
    host.menu("Band mooks")
    host.expect("Band these 3")
    host.choose("Ghoul 3", "Band these 2")
    assert names(host)[-2:] == ["Ghoul 3", "Ghoul band"]
    host.expect("▶Ghoul band")


def test_a_note_is_spelt_and_rubbed_out(host):
    host.menu("Edit", "Note")
    spell(host, 18)
    host.choose("✓ Save")
    assert host.table.character(ADA).sheet()["note"] == "S"
    host.menu("Edit", "Note")
    host.press("back", "back")
    host.choose("✓ Save")
    assert host.table.character(ADA).sheet()["note"] == ""


def test_other_tables_go_by_name_or_party(host):
    host.menu("Table", "Name the table")
    spell(host, 16)
    host.menu("Table", "Start a new table")
    host.press("ok")
    host.start().menu("Table", "Start a new table")
    host.press("ok")
    host.start()
    state = dict(host.table.state)
    host.menu("Table", "Other tables")
    host.expect("Q 4 events", "Ada, Bo, Zoë 2 events")
    assert host.table.state == state


def test_a_scenes_name_heads_home_and_is_rubbed_out_only_when_that_is_meant(host):
    host.arrange("name_scene", "Go")
    host.expect("Go")
    host.menu("Table", "Name the scene")
    host.press("back", "back", "back", "back")
    assert host.table.state["scene_name"] == "Go"
    host.arrange("name_scene", "The long road down to the salt marshes")
    host.wait(100)
    assert host.lines()[0].startswith("The long") and host.lines()[0].endswith("B S T")


@pytest.mark.parametrize(("row", "toast"), [("Retire", "✓ Retired"), ("Send off", "✓ Off stage")])
def test_home_says_which_way_someone_left(host, row, toast):
    host.menu(row)
    host.press("ok")
    assert host.lines()[7] == toast
