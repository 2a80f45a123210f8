"""Rosters as spreadsheets and people save them."""

import csv
import io
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablecore import sheets
from tabledial import roster
from tabledial.errors import Problem
from tabledial.roster.grid import COLUMNS

SAMPLE = Path(__file__).parents[1] / "data" / "roster.csv"
TEXT = SAMPLE.read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))


@pytest.fixture(scope="module")
def examine(tmp_path_factory):
    path = tmp_path_factory.mktemp("roster") / "party.csv"

    def examine(content, encoding=None):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return roster.examine(path, encoding)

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
    "decomposed accents": unicodedata.normalize("NFD", TEXT),
    **{
        name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_ordinary_variant_reads_the_same(examine, variant):
    assert examine(VARIANTS[variant]).sheets() == roster.read(SAMPLE)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Zoë", "mac_roman"), ("Łucja", "cp1250"), ("Иван", "cp1251")]
)
def test_another_encoding_must_be_named(examine, name, encoding):
    content = TEXT.replace("Zoë", name).encode(encoding)
    with pytest.raises(Problem, match="--encoding"):
        examine(content)
    assert examine(content, encoding).sheets()[2]["name"] == name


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
    (TEXT.replace("Bo,", "B" * 25 + ","), "Row 3, column name.*\n.*1 to 24 letters"),
    (TEXT.replace("Bo,", '"Bo,'), "Row 3 has a stray or unclosed quotation mark"),
    (TEXT.replace("cunning", "cuning"), "'cuning', which looks like cunning"),
    (TEXT.replace("thought", "Body"), "two columns for body"),
    (TEXT + "Exported on Monday\n", "Row 8 has nothing but 'Exported on Monday'"),
    ("name,kind\nVoss, Captain,elite", "Row 2 has more cells than the header"),
    ("name,kind\n" + "".join(f"M{n},mook\n" for n in range(25)), "25 rows.*holds 24"),
    ("name,hd\nRat,2-Jan", "Row 2, column hd: '2-Jan'.*\n.*0.5"),
    ("name,hd,str\nRat,1,8", "Row 2, column hd.*Cairn"),
    ("name,str\nRat,8", "Row 2, column hp: the cell is empty"),
    (saved(ROWS[1:]), "no header row"),
    (saved(ROWS[:1]), "no characters"),
    ("", "empty"),
    (b"PK\x03\x04", "workbook"),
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


@settings(derandomize=True, deadline=None, max_examples=500, database=None)
@given(rows_of_words | spliced | st.binary())
def test_any_file_gives_sound_sheets_or_a_short_problem(examine, content):
    try:
        party = examine(content).sheets()
    except Problem as problem:
        assert [line.isprintable() for line in str(problem).split("\n")] == [True, True]
    else:
        assert party
        assert all(sheets.checked(sheet)[0] == sheet["name"] for sheet in party)
