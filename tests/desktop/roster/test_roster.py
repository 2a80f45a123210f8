"""Rosters as spreadsheets and people save them."""

import csv
import io
import re
import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablecore.characters import sheets
from tablecore.characters.party import MOST_OFF_STAGE
from tabledial import roster
from tabledial.errors import Problem
from tabledial.roster.grid import COLUMNS

SAMPLE = Path(__file__).parents[2] / "data" / "roster.csv"
TEXT = SAMPLE.read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))


@pytest.fixture(scope="module")
def examine(tmp_path_factory):
    path = tmp_path_factory.mktemp("roster") / "party.csv"

    def examine(content, encoding=None):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        rows, remarks = roster.rows_of(path, encoding)
        found = roster.Roster.of(rows)
        return replace(found, remarks=remarks + found.remarks)

    return examine


def saved(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def test_the_sample_reads_as_written():
    ada, _, zoe, voss, thug, watch = roster.read(SAMPLE)
    assert ada == {
        "name": "Ada",
        "kind": "scoundrel",
        "ratings": [3, 2, 1],
        "weapon": "heavy",
        "values": [3, 1, 0],
        "traits": [["Brawn", 2], ["Climbing", 1]],
    }
    assert (zoe["name"], zoe["traits"]) == ("Zoë", [["Lore", 3], ["Brawn", -2]])
    assert (voss["pool"], voss["wound_limit"], voss["armour"]) == (12, 3, "heavy")
    assert (thug["kind"], thug["ratings"], watch["pool"]) == ("mook", [2, 0, 0], 20)


VARIANTS = {
    "semicolons": saved(ROWS, delimiter=";"),
    "semicolons typed by hand": TEXT.replace(",", ";"),
    "tabs": saved(ROWS, delimiter="\t"),
    "all quoted": saved(ROWS, quoting=csv.QUOTE_ALL),
    "spaces round quotes": saved(ROWS, quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "old Mac line ends": TEXT.replace("\n", "\r"),
    "a Markdown table": saved([ROWS[0], ["---"] * 13, *ROWS[1:]], delimiter="|"),
    "Excel's separator hint": "sep=;\n" + saved(ROWS, delimiter=";"),
    "a title": '"The Gang" of the docks\nName,our campaign\n\n' + TEXT,
    "empty rows": TEXT.replace("\n", "\n,,,\n\n"),
    "a margin": saved(["", *row, ""] for row in ROWS),
    "reversed columns": saved(row[::-1] for row in ROWS),
    "capitals": saved([row[0], *map(str.upper, row[1:-1]), row[-1]] for row in ROWS),
    "headings in words": TEXT.replace("wound_limit", "Wound Limit").replace("armour", "Armor"),
    "a repeated header and a comment": saved([*ROWS[:4], ["# Foes"], ROWS[0], *ROWS[4:]]),
    "dashes for blanks": saved([cell or "-" for cell in row] for row in ROWS),
    "decimals": TEXT.replace(",12,", ",12.0,").replace(",20,", ",2.00E+01,"),
    "traits another way": TEXT.replace("Brawn: Great; Climbing: Good", "Brawn (great),Climbing +1"),
    "a row of totals": TEXT + "Total,,13,12,8\n",
    "decomposed accents": unicodedata.normalize("NFD", TEXT),
    **{
        name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_ordinary_variant_reads_the_same(examine, variant):
    assert examine(VARIANTS[variant]).sheets() == roster.read(SAMPLE)


@pytest.mark.parametrize(
    ("name", "encoding", "misread"),
    [("Zoë", "mac_roman", "Zo‘"), ("Łucja", "cp1250", "£ucja"), ("Иван", "cp1251", "Èâàí")],
)
def test_another_encoding_shows_its_names_as_read_and_can_be_named(
    examine, name, encoding, misread
):
    content = TEXT.replace("Zoë", name).encode(encoding)
    (remark,) = examine(content).remarks
    assert re.match(f"Read as Windows-1252, which gives '{misread}'.*--encoding", remark)
    told = examine(content, encoding)
    assert (told.sheets()[2]["name"], told.remarks) == (name, [])


@pytest.mark.parametrize("name", ["Иван", "Ωμέγα", "שרה", "龍", "Şükrü", "Çà", "🐀"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_unicode_is_read_as_such_however_short(examine, name, encoding):
    found = examine(f"name,kind\n{name},elite\n".encode(encoding))
    assert (found.sheets()[0]["name"], found.remarks) == (name, [])


def test_what_is_assumed_or_passed_over_is_remarked_on(examine):
    encoding, columns = examine("name,kind,player\nZoë,elite,Sam".encode("cp1252")).remarks
    assert "Windows-1252" in encoding
    assert "'player'" in columns


def test_a_row_carries_only_what_it_says(examine):
    found = examine("name,kind,cunning,armour,temperament\nRat,mook,2,none,Reckless\nKay,elite")
    rat = {"ratings": [0, 0, 2], "armour": None, "temperament": "reckless"}
    assert found.sheets() == [
        {"name": "Rat", "kind": "mook"} | rat,
        {"name": "Kay", "kind": "elite"},
    ]
    assert found.party()[1] == sheets.usual("elite") | {"name": "Kay"}


def test_a_count_numbers_its_characters_in_each_encounter(examine):
    found = examine("name,hd,Encounter,Qty\nRat,1,Pit,2\nRat,1,Crypt,1\nRat,1,,")
    assert [(each["name"], each.get("encounter")) for each in found.party()] == [
        ("Rat 1", "Pit"),
        ("Rat 2", "Pit"),
        ("Rat", "Crypt"),
        ("Rat", None),
    ]


def test_whose_they_are_and_their_note(examine):
    found = examine(
        "name,kind,hp,party,note\nMule,,3,Yes,Lame, and cross\nRival,scoundrel,,FALSE,none\nRat,,1"
    )
    assert [(each["party"], each["note"]) for each in found.party()] == [
        (True, "Lame, and cross"),
        (False, ""),
        (False, ""),
    ]


def test_a_hosts_own_notes_stay_off_the_sheet(examine):
    found = examine("name,kind,Notes,Country\nKay,elite,The traitor,Wales")
    assert found.sheets() == [{"name": "Kay", "kind": "elite"}]
    assert found.remarks == ["Columns not used: 'Notes', 'Country'."]


@pytest.mark.parametrize(
    ("cells", "column", "kept"),
    [
        ({"name": "Warden of the Drowned Library"}, "name", "Warden of the Drowned Li"),
        ({"name": "Drowned Librarian (Greater)"}, "name", "Drowned Librarian"),
        ({"name": "Warden of the Drowned Li", "count": 2}, "name", "Warden of the Drowned 1"),
        ({"encounter": "The stairs beneath the mill"}, "encounter", "The stairs beneath the m"),
        ({"note": "scar " * 20}, "note", "scar " * 11 + "scar"),
    ],
)
def test_what_is_too_long_is_shortened_with_a_remark(examine, cells, column, kept):
    cells = {"name": "It", "hd": 1} | cells
    found = examine(saved([cells, cells.values()]))
    assert found.party()[0][column] == kept
    (remark,) = found.remarks
    assert re.match(f"Row 2: the {column} .* is shortened to '{kept.removesuffix(' 1')}'", remark)


FAULTS = [
    (TEXT.replace("Bo,scoundrel", "Bo,rogue"), "Row 3, column kind: 'rogue'.*\n.*scoundrel, elite"),
    ("Party\n\n" + TEXT.replace(",6,1,", ",60,1,"), "Row 8, column pool: '60'.*\n.*5 to 10"),
    (TEXT.replace("1,3,2", "1,3,3"), "Row 3, columns power.*1, 3, 3.*\n.*3, 2 and 1"),
    (TEXT.replace("1,3,2", "1,,2"), "Row 3, column technique: the cell is empty"),
    (TEXT.replace("1,3,2", "1,2.5,2"), "Row 3, column technique: '2.5'.*\n.*0 to 9"),
    (TEXT.replace("Superb", "Splendid"), "Row 4, column traits.*Splendid.*\n.*Legendary"),
    (TEXT.replace("Climbing", "brawn"), "Row 2, column traits.*\nbrawn is there twice"),
    (TEXT.replace("Bo,", "ADA,"), "Row 3, column name: 'ADA' is in row 2 too"),
    (TEXT.replace("Bo,", "B\x1b[2Jo,"), r"Row 3, column name: 'B\\x1b.*\n.*control character"),
    (TEXT.replace("Bo,", ","), "Row 3, column name: the cell is empty"),
    (TEXT.replace("Bo,", '"Bo,'), "Row 3 has a stray or unclosed quotation mark"),
    (TEXT.replace("cunning", "cuning"), "'cuning', which looks like cunning"),
    (TEXT.replace("thought", "Body"), "two columns for body"),
    (TEXT + "Exported on Monday\n", "Row 8 has nothing but 'Exported on Monday'"),
    ("name,kind\nVoss, Captain,elite", "Row 2 has more cells than the header"),
    ("name,kind\n" + "".join(f"M{n},mook\n" for n in range(25)), "25 characters.*24\\.\n.*--only"),
    ("name,hd\nRat,2-Jan", "Row 2, column hd: '2-Jan'.*\n.*0.5"),
    ("name,hd\nRat,01/02/26", "Row 2, column hd: '01/02/26' is a date"),
    ("name,hd\nRat,many", "Row 2, column hd: 'many' is not allowed"),
    ("name,hd,armor\nRat,1,7", "Row 2, column armour: '7'.*\n.*heavy"),
    ("name,hp,weapon\nRat,1,spear", r"Row 2, column weapon: 'spear'.*\n.*spear \(d6\)"),
    ("name,hd,count\nRat,1,2d4", "Row 2, column count: '2d4'.*\n.*1 to 24"),
    ("name,hd,count\nRat,1,2\nRat 2,1", "Row 3, column name: 'Rat 2' is in row 2 too"),
    ("name,hd,count\nRat 2,1\nRat,1,2", "Row 3, column name: 'Rat' makes 'Rat 2', which is in"),
    ("name,hd,encounter\nRat,1,Pit\nrat,1,PIT", "Row 3, column name: 'rat' is in row 2 too"),
    ("name,hd,encountr\nRat,1,Pit", "'encountr', which looks like encounter"),
    ("name,encounter,count\nRat,Pit,3", "Row 2 has nothing but 'Rat'"),
    ("name,hd,party\nRat,1,perhaps", "Row 2, column party: 'perhaps'.*\nWrite yes or no"),
    ("name,hd,encounter,count\nRat,1,Pit,20\nBat,1,pit,5", "25 characters in one encounter"),
    (
        "name,hd,count,encounter\n" + "".join(f"Rat,1,20,Pit {n}\n" for n in range(9)),
        f"180 characters in its encounters, and a table holds {MOST_OFF_STAGE}",
    ),
    ("name,hd,str\nRat,1,8", "Row 2, column hd.*Cairn"),
    ("name,str\nRat,8", "Row 2, column hp: the cell is empty"),
    (saved(ROWS[1:]), "no header row"),
    (saved(ROWS[:1]), "no characters"),
    ("", "empty"),
    (b"PK\x03\x04", "not a workbook, or is damaged"),
    (b"%PDF-1.7", "is a PDF"),
    (TEXT + "\n" * 1_000_000, "over 1 MB"),
]


@pytest.mark.parametrize(("content", "message"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_is_named_with_what_is_allowed(examine, content, message):
    with pytest.raises(Problem, match=message):
        examine(content)


@pytest.mark.parametrize(
    ("cells", "kind", "ratings", "pool"),
    [
        ({"hp": 4, "str": 8, "dex": 14, "wil": 8}, "mook", [0, 2, 0], 8),
        ({"hp": 6, "str": 16, "dex": 8, "wil": 6}, "elite", [3, 1, 1], 10),
        ({"hp": 40, "str": 18}, "elite", [3, 2, 2], 30),
        ({"hp": 0, "str": 1, "dex": 1, "wil": 1}, "mook", [1, 0, 0], 5),
        ({"hd": "½"}, "mook", [2, 0, 0], 5),
        ({"hd": "1-1", "hp": 3}, "mook", [2, 0, 0], 6),
        ({"hd": "4+1"}, "elite", [3, 2, 1], 12),
        ({"hd": "10**"}, "elite", [5, 4, 3], 24),
        # What a row states wins, and the rest gives way to it.
        ({"hd": 10, "kind": "mook"}, "mook", [5, 0, 0], 10),
        ({"hd": 10, "cunning": 0, "pool": 7}, "elite", [5, 4, 0], 7),
        ({"hd": 1, "cunning": 3}, "mook", [0, 0, 3], 6),
        ({"hd": 1, "pool": 20}, "elite", [2, 1, 0], 20),
        ({"hd": 1, "power": 1, "cunning": 1}, "elite", [1, 1, 1], 6),
        ({"hp": 3, "dex": 15, "wil": 12, "kind": "scoundrel"}, "scoundrel", [1, 3, 2], 10),
        ({"hp": 3, "dex": 15, "power": 3, "kind": "scoundrel"}, "scoundrel", [3, 2, 1], 10),
    ],
)
def test_a_stat_block_makes_a_character(examine, cells, kind, ratings, pool):
    found = examine(saved([["name", *cells], ["It", *cells.values()]]))
    assert found.sheets() == [{"name": "It", "kind": kind, "ratings": ratings, "pool": pool}]


WORDS = ["", "", "", *"0123", "12", "-1", "1e99", "٣", "mook", "unit", "none", "A: Good", ":", '"']
rows_of_words = st.lists(st.sampled_from(COLUMNS[1:]), unique=True, max_size=5).flatmap(
    lambda columns: st.lists(
        st.sampled_from(WORDS), min_size=len(columns), max_size=len(columns)
    ).map(lambda cells: saved([["name", *columns], ["It", *cells]]))
)
spliced = st.builds(
    lambda at, cut, noise: TEXT.encode()[:at] + noise + TEXT.encode()[at + cut :],
    st.integers(0, len(TEXT)),
    st.integers(0, 9),
    st.binary(max_size=6) | st.text(max_size=4).map(str.encode),
)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=500, database=None)
@given(rows_of_words | spliced | st.binary())
def test_any_file_gives_sound_sheets_or_a_short_problem(examine, content):
    try:
        found = examine(content)
    except Problem as problem:
        assert [line.isprintable() for line in str(problem).split("\n")] == [True, True]
    else:
        assert found.members
        assert [each["name"] for each in found.party()] == [each["name"] for each in found.sheets()]


def test_counts_that_no_table_could_take_are_refused_before_anyone_is_made(tmp_path, monkeypatch):
    monkeypatch.delattr(roster, "member")
    file = tmp_path / "horde.csv"
    file.write_text("name,kind,count\n" + "".join(f"G{n},mook,24\n" for n in range(20_000)))
    with pytest.raises(Problem, match=r"has 480,000 characters, and a table holds 104"):
        roster.read(file)
