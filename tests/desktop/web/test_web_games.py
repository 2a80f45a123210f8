"""The page and export follow what a game declares, and need no line for a new one."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tablecore
from tablecore import games
from tabledial import web
from tabledial.archive import Archive
from tabledial.web.views.moment import Moment
from tabledial.web.views.result import result
from tests.rig.desktop.desk import held, tabledial
from tests.rig.desktop.lobby import flattened
from tests.rig.player import Player

DUEL = {
    "__init__.py": "",
    "game.py": """
from tablecore.game import Game, Rule
GAME = Game(
    title="Duel", dice="3dF", kinds=("lunge",),
    rules=(Rule("first_blood", "First blood", "A duel ends at first blood", (False, True)),),
)""",
    "fields.py": """
from tablecore.characters.fields import Choice, Numbers
FIELDS = (Numbers(15, "arts", "Arts", "An art", ("Foil", "Wit"), 5),
          Choice(16, "school", "School", "A school", ("old_guard", "new")))""",
    "facts.py": """
from tablecore.record import Record, at
class Lunge(Record):
    who: int = at(0)
    dice: list[int] = at(1)""",
    "commands.py": """
from tablecore.duel.facts import Lunge
def lunge(draft, who, dice):
    return Lunge(who=who, dice=dice)""",
    "story.py": """
def lunge(facts, told):
    return ["%s lunges." % told.name(facts.who), "A hit."]""",
}
PLAY = """
import json, os, sys
from pathlib import Path
from tablecore import events
from tablecore.dice.source import Dice
from tablecore.journal.keeper import Keeper
from tablecore.protocol.sender import Sender
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.web import views

class Store:
    table, event = Table(), None
    def append(self, records):
        archive.store("journal", records)
        for record in records:
            self.table.apply(events.decode(record))

from tabledial.forms import characters, evening
from tabledial.forms.form import Form
from tabledial.forms.viewer import Viewer

with Archive(Path(sys.argv[1])) as archive:
    keeper = Keeper(Store(), Dice(os.urandom), "unit", "boot")
    commands = ["game", "duel"], ["add", {"name": "Ada", "arts": [4, 1]}], ["lunge", 1, [1, 0, -1]]
    for number, command in enumerate(commands):
        assert keeper.run(Sender(f"pc.1.{number}"), command) == ""
    moment = views.moment_at(archive, "journal", Store.table.count)
    forms = [Form(moment, Viewer(is_host=True), 1) for _ in "ab"]
    characters.edit(forms[0])
    evening.rules(forms[1])
    print(json.dumps(views.present(moment) | {"forms": [each.drawn() for each in forms]}))
"""


def dice_column(exported):
    return [row["dice"] for row in csv.DictReader(io.StringIO(exported)) if row["dice"]]


@pytest.mark.slow
def test_a_fourth_game_has_a_card_forms_a_result_dice_and_columns(tmp_path):
    core = shutil.copytree(Path(tablecore.__file__).parent, tmp_path / "tablecore")
    (core / "duel").mkdir()
    for name, source in DUEL.items():
        (core / "duel" / name).write_text(source)
    listing = core / "games.py"
    listing.write_text(listing.read_text().replace('"bits")', '"bits", "duel")'))
    path = os.pathsep.join(map(str, (tmp_path, Path(web.__file__).parents[3])))

    def printed(*words):
        command, env = [sys.executable, *words], os.environ | {"PYTHONPATH": path}
        return subprocess.check_output(command, env=env, encoding="utf-8")

    view = json.loads(printed("-c", PLAY, tmp_path))
    [card], forms = view["party"], view["forms"]
    sheet, rules = (
        {each.get("label"): each for each, _ in flattened(form["blocks"])} for form in forms
    )
    assert card["figures"] == [["Foil", 4], ["Wit", 1]]
    assert card["entries"] == [["School", "Old Guard"]]
    assert (view["result"]["headline"], view["result"]["details"]) == ("Ada lunges.", ["A hit."])
    assert (sheet["School"]["is"], "Foil" in sheet) == ("select", True)
    assert "A duel ends at first blood" in rules
    assert ["duel", "Duel"] in rules["Game"]["attributes"]["options"]
    exported = printed("-m", "tabledial", "--data", tmp_path, "export", "--format", "csv")
    assert dice_column(exported) == ["'+ 0 -"]
    (tmp_path / "party.csv").write_text("name,wit,school\nBo,3,New")
    [sheet] = json.loads(
        printed("-m", "tabledial", "roster", "check", tmp_path / "party.csv", "--json")
    )
    assert (sheet["arts"], sheet["school"]) == ([0, 3], "new")


def test_each_games_dice_are_written_as_it_declares(tmp_path):
    player = Player().start()
    player.arrange("check", 1, "Brawn", "normal", None, [0, 1, 1, -1])
    player.arrange("test", 1, 0, 7, False, False, [1, 6])
    player.arrange("roll", "1d20+1d4", [17, 1])
    with Archive(tmp_path) as archive:
        archive.store("journal", held(player))
    exported = tabledial(tmp_path, "export", "--format", "csv").stdout
    assert dice_column(exported) == ["0 + + -", "1 6", "17 1"]


def test_a_pool_is_sorted_and_marked_on_the_page_and_in_csv(tmp_path):
    player = Player().start()
    player.arrange("roll", "3d10dl1>=8! Wits", [2, 10, 1, 8])
    (hand,) = result(Moment("", player.table, player.node.shelf.event))["hands"]
    assert hand == {
        "name": "3d10dl1>=8!",
        "detail": "Wits",
        "dice": [
            (10, 10, "exploded", "success"),
            (10, 8, "success"),
            (10, 2, "failure"),
            (10, 1, "dropped"),
        ],
        "total": 2,
        "sum": "2 successes",
    }
    with Archive(tmp_path) as archive:
        archive.store("journal", held(player))
    exported = tabledial(tmp_path, "export", "--format", "csv").stdout
    assert dice_column(exported) == ["10!* 8* 2 (1)"]


def test_only_a_games_own_views_name_it():
    names = "|".join(games.NAMES)
    naming = re.compile(rf"""["'.](?:{names})\b|\b(?:{names}):""")
    folder = Path(web.__file__).parent
    sources = [*(folder / "views").rglob("*.py"), *(folder / "static/table").rglob("*.js")]
    found = {path.name for path in sources if naming.search(path.read_text(encoding="utf-8"))}
    assert sources
    assert not found
