"""Run by test_additions.py, on a firmware that has Omens as its fourth game."""

import csv
import io
import json
from pathlib import Path

import pytest

from tablecore.checks import Refused
from tablecore.omens.fields import LUCK
from tabledial import client
from tabledial.archive import Archive
from tabledial.device.sync import sync
from tabledial.web.views import table_at
from tests.rig.desktop.desk import client_of, plug_in, tabledial
from tests.rig.desktop.lobby import Evening
from tests.rig.player import Player
from tests.rig.real import RealPlayer

RELEASED = Path(__file__).parents[1] / "fixtures" / "flash-1"


def play(player):
    """With a Luck of 5 an omen comes to 2 to 8: always fair, until the house rule asks for 9."""
    player.menu("Table", "Change the game", "Omens")
    player.expect("Omens", "Luck")
    player.menu("Edit Ada", "Luck")
    player.turn(4)
    player.press("ok")
    player.choose("✓ Save")
    player.press("blood")
    player.expect("Ada reads a fair omen")
    player.press("ok")
    player.menu("Table", "House rules", "Fair from", "Fair from")
    player.press("back", "blood")
    player.expect("Ada reads an ill omen")
    player.press("ok")
    player.menu("Portents")
    player.expect("Read so far: 2")
    player.press("ok")


@pytest.fixture
def player(tmp_path, monkeypatch):
    """Has played, and is synced to `tmp_path`."""
    player = Player().start()
    play(player)
    plug_in(monkeypatch, COM3=player)
    tabledial(tmp_path, "sync")
    return player


def omens(player):
    fair, ill = (event.facts() for event in player.events() if event.kind == "omen")
    return fair, ill


def test_it_is_played_by_keys(player):
    assert [each.sheet()["luck"] for each in player.table.characters()][:2] == [5, 1]
    assert [each["total"] - sum(each["dice"]) for each in omens(player)] == [5, 5]
    player.press("roll", "roll")
    assert player.events()[-1].facts()["expression"] == "3dF"


def test_it_is_logged(player, tmp_path):
    fair, ill = omens(player)
    log = tabledial(tmp_path, "log").stdout
    assert f"Ada reads a fair omen: {fair['total']}." in log
    assert f"Ada reads an ill omen: {ill['total']}." in log


def test_it_is_exported_as_json(player, tmp_path):
    entries = json.loads(tabledial(tmp_path, "export", "--format", "json").stdout)
    exported = [(each["names"], each["facts"]) for each in entries if each["kind"] == "omen"]
    assert exported == [(["Ada"], facts) for facts in omens(player)]


def test_it_is_exported_as_csv_with_its_own_dice(player, tmp_path):
    rows = csv.DictReader(io.StringIO(tabledial(tmp_path, "export", "--format", "csv").stdout))
    exported = [(row["who"], row["dice"].lstrip("'")) for row in rows if row["kind"] == "omen"]
    faces = [" ".join("-0+"[die + 1] for die in facts["dice"]) for facts in omens(player)]
    assert exported == [("Ada", each) for each in faces]


def test_it_is_restored(player, tmp_path, monkeypatch):
    blank = Player(seed=1)
    plug_in(monkeypatch, COM3=blank)
    tabledial(tmp_path, "restore")
    blank.reboot()
    point = [player.node.shelf.journal.id, player.table.count]
    assert blank.table.state == player.table.state | {"restored": point}
    blank.expect("Omens", "Ada")


def test_its_state_check_guards_a_restore(player):
    blank = Player(seed=1)
    state = player.table.state | {"portents": -1}
    with pytest.raises(Refused, match="The portents must be 0 to"):
        client_of(blank).command(["restore", sorted(map(list, state.items()))])
    assert blank.table.state == {}


def test_an_older_sheet_takes_the_default():
    player = Player()
    player.board.flash.files.clear()
    player.board.flash.files.update({path.name: path.read_bytes() for path in RELEASED.iterdir()})
    player.reboot()
    assert len(player.table.state["@1"]) <= LUCK.place
    assert player.character("Ada").sheet()["luck"] == 1
    play(player)
    assert player.character("Ada").sheet()["luck"] == 5


@pytest.fixture
def view(player, tmp_path):
    with Archive(tmp_path) as archive:
        return table_at(archive, player.node.shelf.journal.id, player.table.count)


def test_the_page_shows_the_table(view):
    assert view["table"]["title"] == "Omens"
    assert view["party"][0]["entries"] == [("Luck", "5")]
    assert "Ada reads an ill omen" in view["story"]["entries"][0]["sentences"][0]
    assert "Ada reads an ill omen" in json.dumps(view["result"])


def test_it_is_played_on_a_phone_with_nothing_written_for_the_laptop(tmp_path):
    evening = Evening(tmp_path)
    rules = {"Game": "Omens", "Omens: an omen is fair from": "2"}
    evening.host.tap("More", "Scene and rules").fill(**rules).tap("Save")
    yu = evening.join().tap("Make a character").fill(Name="Yu", Luck=5)
    assert yu.find("Luck")[1]["attributes"]["max"] == 5
    yu.tap("Play them")
    assert yu.offers() == ["Omen", "Roll dice"]
    yu.tap("Omen")
    assert evening.room.present.latest["result"]["headline"].startswith("Yu reads a fair omen")


def test_it_is_installed_and_played_on_micropython(tmp_path):
    with RealPlayer(tmp_path) as player, Archive(tmp_path) as archive:
        play(player.start())
        player.reboot()
        with player.running(), client.connect(player.device) as handheld:
            sync(handheld, archive)
            table = archive.table(handheld.status().journal)
        assert table.state == player.state()
    assert (table.game(), table.state["portents"]) == ("omens", 2)
