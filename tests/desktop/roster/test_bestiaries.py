"""Monsters as books print them, and picking from a whole bestiary."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablecore import offstage
from tabledial.errors import Problem
from tests.rig.desktop.desk import plug_in, tabledial
from tests.rig.desktop.rosters import sifted
from tests.rig.player import Player

BESTIARY = Path(__file__).parents[2] / "data" / "bestiary.md"
TEXT = BESTIARY.read_text(encoding="utf-8")
STATS = "4 HP, 1 Armor, 8 STR, 14 DEX, 8 WIL, spear (d6)"
MONSTERS = [
    ("Reed Sneak", "mook", [0, 2, 0], 8, "swift", "swift"),
    ("Peat Hulk", "elite", [3, 0, 1], 16, "heavy", "heavy"),
    ("Midge Cloud", "unit", [0, 3, 1], 10, "tricky", None),
    ("Fenlight Fée", "mook", [0, 0, 3], 6, None, None),
    ("Ditch Eel", "mook", [2, 0, 0], 6, None, None),
    ("Mere Eel", "elite", [3, 2, 1], 10, None, None),
    ("Mere Eel, Elder", "elite", [5, 4, 3], 22, None, None),
]


def read(text, **options):
    return sifted(text.encode(), "fen.md", **options)


def monsters(found):
    assert found.problems == []
    fields = ("name", "kind", "ratings", "pool", "weapon", "armour")
    return [tuple(sheet[field] for field in fields) for sheet in found.party()]


def names(found):
    return [monster[0] for monster in monsters(found)]


def test_a_bestiary_reads_as_printed_and_none_of_it_is_the_partys():
    found = read(TEXT)
    assert monsters(found) == MONSTERS
    assert not any(sheet["party"] for sheet in found.party())


@pytest.mark.parametrize(
    "text",
    [
        f"Reed Sneak\n{STATS}",
        f"Reed Sneak\r\n\r\n{STATS}.\r\n",
        f"# Foes\n\nReed Sneak\nA thief of eggs.\n{STATS}",
        f"# Foes\n\n**Reed Sneak**\n\n*Small humanoid*\n\n> _{STATS}_",
        f"### [Reed Sneak](sneak.md) {{#sneak}}\n{STATS}",
        f"Reed Sneak: {STATS}",
        f"- **Reed Sneak** ({STATS})",
        f"Reed Sneak — {STATS}",
        f"Reed Sneak\t{STATS}",
        f'name,stats\nReed Sneak,"{STATS}"',
        "Reed Sneak\n4 HP, 1 Armor, 8 STR,\n14 DEX, 8 WIL, fishing\nspear (d6)\nIt hides.",
        "Reed Sneak\n4 HP, 1 Armor, 8 STR, 14\nDEX, 8 WIL,\nspear (d6)",
        "Reed Sneak\n4hp, 1 armour (hide), 8 str, 14 dex, 8 wil, spear (1d6)",
        "Reed Sneak\nHP 4, Armor 1, STR 8, DEX 14, WIL 8, spear (d6)",
        "Name,HP,Armor,STR,DEX,WIL,Weapon\nReed Sneak,4,1,8,14,8,spear (d6)",
        "Name,HP,Armor,STR,DEX,WIL,Attacks\nReed Sneak,4,1,8,14,8,spear (d6), bite (d10)",
    ],
)
def test_cairn_as_it_is_pasted_or_typed(text):
    assert monsters(read(text)) == MONSTERS[:1]


@pytest.mark.parametrize(
    "text",
    [
        "Ditch Eel\nThin and wet.\nArmour Class\t7 [12]\nHit Dice\t1-1 (3hp)\nMorale\t6",
        "Ditch Eel\n\nAC 7 [12], HD 1–1 (3hp), Att 1 × bite (1d3), THAC0 19 [0]",
        "**Ditch Eel:** HD 1-1; AC 7",
    ],
)
def test_old_school_essentials_as_it_is_pasted(text):
    assert monsters(read(text)) == [MONSTERS[4]]


def test_blocks_on_neighbouring_lines_and_in_joined_files_keep_their_own_names():
    text = f"Ant: {STATS}\nBee: {STATS}\n# Cat\n{STATS}\n- Purrs.# Dog\n{STATS}\nelk\n3 HP, 9 STR"
    assert names(read(text)) == ["Ant", "Bee", "Cat", "Dog", "elk"]


@pytest.mark.parametrize(
    ("attack", "weapon"),
    [
        ("claws (d8+d8)", "swift"),
        ("bite (d10)", "heavy"),
        ("club (d6)", "heavy"),
        ("crossbow (d8, bulky)", "heavy"),
        ("barbed sting (d12)", "swift"),
        ("horn (d10, ignores armor)", "tricky"),
        ("bite (d6), fire breath (d6, _blast_)", "swift"),
        ("_detachment_", None),
    ],
)
def test_the_first_attack_gives_the_weapon(attack, weapon):
    assert read(f"name,hp,weapon\nIt,3,{attack}").party()[0]["weapon"] == weapon


@pytest.mark.parametrize(
    ("printed", "dice", "offered"),
    [
        ("1-1 (3hp)", "1", None),
        ("2* (9hp)", "2", None),
        ("6 + 3** (30hp)", "6", None),
        ("3d8+1", "3", None),
        ("4 HD", "4", None),
        ("½* (2hp)", "under 1", None),
        ("2hp", "under 1", None),
        ("1d4 hp", "under 1", None),
        ("13hp", "3", None),
        ("3 to 7* (13 / 18 / 22 / 27 / 31hp)", "3", "3 to 7"),
        ("3-7", "3", "3 to 7"),
        ("2–3", "2", "2 or 3"),
        ("5 to 12 (8hp per HD)", "5", "5 to 12"),
        ("8 / 12 / 16* (36 / 54 / 72hp)", "8", "8, 12 or 16"),
    ],
)
def test_hit_dice_as_printed_and_a_range_is_never_silent(printed, dice, offered):
    found = read(f"name,hd\nIt,{printed}")
    assert found.members[0].source == f"{dice} HD"
    said = [remark.partition(". ")[0] for remark in found.remarks]
    assert said == ([f"It has {offered} Hit Dice, and is read at {dice}"] if offered else [])


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("## Odd\n1d6 HP, 8 STR, 9 DEX", "HP of 'Odd': '1d6' is not allowed"),
        ("## Odd\n4 HP, 80 STR, 9 DEX", "STR of 'Odd': '80' is not allowed"),
        ("## Odd\n8 STR, 9 DEX, 7 WIL", "the stat block of 'Odd' has no HP"),
        ("## Odd\n4 HP, 8 STE, 9 DEX", "of 'Odd' cannot be read from '8 STE, 9 DEX' on"),
        ("## Odd\n4 HP, 8 STR, 9 STR", "of 'Odd' gives one stat twice"),
        ("## Odd\n| Hit Dice | Varies |", "HD of 'Odd': 'Varies' is not allowed"),
        (f"\n{STATS}", "the stat block has no name above it"),
    ],
)
def test_a_faulty_block_is_named_and_fails_only_if_it_is_picked(block, cause):
    text = f"## Sound\n{STATS}\n{block}"
    found = read(text)
    assert [each.sheet["name"] for each in found.members] == ["Sound"]
    (problem,) = found.problems
    assert re.match(f"Line 4.*{cause}", problem.cause)
    assert names(read(text, only=["Sound"])) == ["Sound"]


def test_rows_that_are_not_picked_cannot_fail_a_spreadsheet():
    text = 'name,hd\nRat,1\nBat,many\nBat,1\nCat,1,2\n,3\n"Dog,1'
    assert len(read(text).problems) == 4
    assert names(read(text, only=["rat"])) == ["Rat"]
    assert "quotation mark" in read(text, only=["Dog"]).problems[0].remedy


@pytest.mark.parametrize(
    ("only", "picked"),
    [
        (["peat  hulk", "Fenlight Fee", "PEAT HULK"], ["Peat Hulk", "Fenlight Fée"]),
        (["Ditch Eel x2"], ["Ditch Eel 1", "Ditch Eel 2"]),
        (["2 Ditch Eel"], ["Ditch Eel 1", "Ditch Eel 2"]),
        (
            ["Mere Eel 4HD", "Mere Eel (7 HD) ×2"],
            ["Mere Eel 4HD", "Mere Eel 7HD 1", "Mere Eel 7HD 2"],
        ),
    ],
)
def test_picking(only, picked):
    found = read(TEXT, only=only)
    assert (names(found), found.remarks) == (picked, [])


def test_a_pick_from_a_range_has_that_strength():
    assert monsters(read(TEXT, only=["Mere Eel 7HD"]))[0][2:4] == ([4, 3, 2], 18)


@pytest.mark.parametrize("name", ["Warden of the Drowned Library", "Warden of the Drowned Li"])
def test_a_long_name_is_picked_whole_or_as_it_is_listed(name):
    found = read(f"Warden of the Drowned Library\n{STATS}", only=[name])
    assert names(found) == ["Warden of the Drowned Li"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"only": ["Peat Hulks"]}, "called 'Peat Hulks'.\nDid you mean 'Peat Hulk'?"),
        ({"only": ["eel x2"]}, "Did you mean 'Ditch Eel' or 'Mere Eel'"),
        ({"only": ["Dragon"]}, "lists the names"),
        ({"only": ["Peat Hulk x25"]}, "Ask for 1 to 24"),
        ({"only": ["Peat Hulk 3HD"]}, "has no Hit Dice"),
        ({"only": ["Mere Eel 9HD"]}, "does not allow 9.\nPick 3 to 7 HD"),
        ({"encounter": " "}, "An encounter's name must have 1 to 24 letters"),
    ],
)
def test_a_pick_that_cannot_be_met(options, message):
    found = read(TEXT, **options)
    assert found.members == []
    assert message in str(found.problems[0])


def test_a_row_keeps_its_own_encounter():
    found = read("name,hd,encounter\nRat,1,Pit\nBat,1,", encounter="Crypt")
    assert [sheet["encounter"] for sheet in found.sheets()] == ["Pit", "Crypt"]


@pytest.fixture
def folder(tmp_path):
    pages = tmp_path / "monsters"
    pages.mkdir()
    for number in range(30):
        (pages / f"{number}.md").write_text(f"# Sneak {number}\n{STATS}")
    (pages / "index.md").write_text("# Monsters")
    return pages


def test_check_lists_a_whole_bestiary_and_says_how_to_pick(tmp_path, folder):
    result = tabledial(tmp_path, "roster", "check", folder)
    assert (result.exit_code, result.stdout.count("Sneak")) == (0, 30)
    assert "Ruling" in result.stdout
    assert "--only" in result.stderr
    assert "No characters found in: 'index.md'" in result.stderr


def test_check_lists_the_sound_rows_beside_the_faults_but_gives_a_program_none(tmp_path, folder):
    (folder / "odd.md").write_text("# Odd\n? HP, 8 STR, 9 DEX")
    result = tabledial(tmp_path, "roster", "check", folder)
    assert (result.exit_code, result.stdout.count("Sneak")) == (1, 30)
    assert "Line 2 of 'odd.md', HP of 'Odd'" in result.stderr
    result = tabledial(tmp_path, "roster", "check", "--json", folder)
    assert (result.exit_code, result.stdout) == (1, "")


def test_text_can_be_pasted_in(tmp_path):
    result = tabledial(tmp_path, "roster", "check", "--json", "-", typed=f"Sneak\n{STATS}\n")
    assert json.loads(result.stdout)[0]["pool"] == 8


def test_a_whole_bestiary_is_not_loaded(tmp_path, folder, monkeypatch):
    player = Player().start()
    plug_in(monkeypatch, COM3=player)
    count = player.table.count
    with pytest.raises(Problem, match=r"30 characters.*\n.*--only"):
        tabledial(tmp_path, "roster", "load", folder)
    assert player.table.count == count


def test_an_encounter_is_prepared_from_a_book_and_loading_twice_changes_nothing(
    tmp_path, monkeypatch
):
    player = Player().start()
    plug_in(monkeypatch, COM3=player)
    cast = player.table.cast()
    load = ["roster", "load", BESTIARY, "--only", "Reed Sneak x2", "--only", "Peat Hulk"]
    result = tabledial(tmp_path, *load, "--encounter", "Fen")
    assert (
        result.stdout == "Prepared 3 characters for Fen: Reed Sneak 1, Reed Sneak 2, Peat Hulk.\n"
    )
    prepared = [(each.encounter, each.name()) for _, each in offstage.everyone(player.table)]
    assert prepared == [("Fen", "Reed Sneak 1"), ("Fen", "Reed Sneak 2"), ("Fen", "Peat Hulk")]
    assert player.table.cast() == cast
    state = dict(player.table.state)
    tabledial(tmp_path, *load, "--encounter", "Fen")
    assert player.table.state == state


spliced = st.builds(
    lambda at, cut, noise: TEXT[:at] + noise + TEXT[at + cut :],
    st.integers(0, len(TEXT)),
    st.integers(0, 40),
    st.text("#*_|(),:-/\n\t\x1b 019dHP", max_size=6) | st.text(max_size=3),
)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(spliced, st.lists(st.text("Mere El x3HD()\n", max_size=12), max_size=1))
def test_any_text_gives_sound_sheets_and_short_problems(text, only):
    found = read(text, only=only)
    assert len(found.party()) + len(found.problems) > 0
    for problem in found.problems:
        assert (problem.cause + problem.remedy).isprintable()
