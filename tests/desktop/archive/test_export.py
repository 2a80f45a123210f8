"""`log` and `export`, and that users' text stays text in each."""

import csv
import errno
import io
import json
import os

import pytest
from markdown_it import MarkdownIt

from tabledial.archive import Archive, export
from tabledial.device.sync import sync
from tabledial.errors import Problem
from tests.rig.desktop import desk
from tests.rig.desktop.desk import client_of, tabledial
from tests.rig.player import Player

FORMULAS = ["=1+1", "+Ada", "-Bo", "@Voss", "007", "1/2", "TRUE"]
MARKUP = ["[/red]", "<b>Zoë</b> &amp;", "*a* _b_ `c` ~~d~~", "[x](y) \\", '龍, "the Worm"']


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, player = tmp_path_factory.mktemp("campaign"), Player()
    for name in FORMULAS + MARKUP:
        player.arrange("add", {"name": name})
    player.arrange("new_evening")
    player.arrange("note", None, "A mistake")
    player.arrange("undo", player.table.undoable, False)
    for _ in range(20):
        player.arrange("roll", "4dF")
    with Archive(folder) as archive:
        for each in (player, Player(seed=1).start()):
            sync(client_of(each), archive)
    return folder


def logged(folder, *options):
    return json.loads(tabledial(folder, "log", "--json", *options).stdout)


def test_the_log_tells_the_story_and_marks_what_was_undone(folder):
    lines = [line.strip() for line in tabledial(folder, "log").stdout.splitlines()]
    assert lines[0].startswith("Evening 1 of =1+1, +Ada, -Bo… (journal ")
    assert lines[1:13] == [
        f"{number}  {name} joins the table." for number, name in enumerate(FORMULAS + MARKUP, 2)
    ]
    assert "15  (undone) Note: A mistake" in lines
    assert "16  Undone: Note: A mistake" in lines


def test_json_has_every_event_with_its_facts(folder):
    events = logged(folder)
    assert [event["number"] for event in events] == [*range(1, 37), 1, 2]
    assert events[14] == {
        "journal": events[0]["journal"],
        "evening": 2,
        "number": 15,
        "kind": "note",
        "undone": True,
        "names": [],
        "facts": {"who": None, "text": "A mistake"},
        "changes": [],
        "story": ["Note: A mistake"],
    }
    assert [event["names"][0] for event in events[1:13]] == FORMULAS + MARKUP
    assert json.loads(tabledial(folder, "export", "--format", "json").stdout) == events


def test_one_journal_or_evening_can_be_chosen(folder):
    events = logged(folder)
    assert logged(folder, "--journal", events[-1]["journal"][:4]) == events[-2:]
    assert logged(folder, "--evening", 2) == events[13:-2]
    with pytest.raises(Problem, match=f"No table or journal.*\n.*{events[0]['journal']}"):
        logged(folder, "--journal", "zz")
    with pytest.raises(Problem, match="Evening 9 is not"):
        logged(folder, "--evening", 9)


def test_in_csv_names_and_faces_stay_text_and_negative_totals_stay_numbers(folder):
    text = tabledial(folder, "export", "--format", "csv").stdout
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["who"] for row in rows[:12]] == ["'" + name for name in FORMULAS] + MARKUP
    rolls = [row for row in rows if row["kind"] == "roll"]
    for roll in rolls:
        assert int(roll["total"]) == roll["dice"].count("+") - roll["dice"].count("-")
    starts = {(column, cell[0]) for row in rows for column, cell in row.items() if cell}
    assert {each for each in starts if each[1] in "=+-@"} == {("total", "-")}
    assert ("dice", "'") in starts


def test_in_csv_every_games_dice_are_shown_as_their_faces(tmp_path):
    player = Player().start()
    player.arrange("roll", "4d6+dF", [6, 5, 1, 2, -1])
    player.arrange("opposed_check", [1, 2], ["Brawn", "Thieving"])
    player.arrange("test", 1, 0, 7)
    with Archive(tmp_path) as archive:
        sync(client_of(player), archive)
    text = tabledial(tmp_path, "export", "--format", "csv").stdout
    *_, roll, contest, test = csv.DictReader(io.StringIO(text))
    assert roll["dice"] == "6 5 1 2 -"
    sides, pair = (event.facts()["dice"] for event in player.events()[-2:])
    shown = [side.count("+") - side.count("-") for side in contest["dice"].split(" / ")]
    assert (contest["who"], shown) == ("Ada, Bo", list(map(sum, sides)))
    assert test["dice"] == f"{pair[0]} {pair[1]}"


def test_in_markdown_names_render_as_themselves(folder):
    text = tabledial(folder, "export", "--format", "markdown").stdout
    tokens = MarkdownIt().enable("strikethrough").parse(text)
    endings = [token.children[-1].content for token in tokens if token.children]
    assert endings[2:14] == [f" {name} joins the table." for name in FORMULAS + MARKUP]


def test_a_csv_file_has_the_mark_that_excel_needs(folder, tmp_path):
    tabledial(folder, "export", "--format", "csv", "--output", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfjournal,")


def test_a_failed_export_leaves_the_old_file(folder, tmp_path):
    path = tmp_path / "story.md"
    path.write_text("old")
    with (
        pytest.raises(OSError, match=r"No space.*story\.md"),
        export.replacing(path, "utf-8") as out,
    ):
        out.write("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert {each: each.read_text() for each in tmp_path.iterdir()} == {path: "old"}
    with pytest.raises(Problem, match="the archive itself"):
        tabledial(folder, "export", "--format", "csv", "--output", folder / "archive.sqlite")


def test_an_old_code_page_spoils_no_output(folder):
    windows = os.environ | {"PYTHONIOENCODING": "ascii"}
    programs = [desk.start(folder, "log", *options, env=windows) for options in ([], ["--json"])]
    story, array = (program.communicate()[0] for program in programs)
    assert '?, "the Worm" joins' in story
    assert json.loads(array) == logged(folder)


def test_reading_before_a_sync_says_so_and_creates_nothing(tmp_path):
    assert "tabledial sync" in tabledial(tmp_path / "new", "log").stderr
    assert logged(tmp_path / "new") == []
    with pytest.raises(Problem, match="tabledial sync"):
        tabledial(tmp_path / "new", "export", "--format", "csv")
    assert list(tmp_path.iterdir()) == []
