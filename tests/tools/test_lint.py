"""`make lint` passes a copy of the tree, and fails it for the right reason once a slip is made."""

import ast
import shutil
import sys
from pathlib import Path

import pytest

from tests.extending.copies import add_omens, copy, replace, run_with
from tests.rig.micropython import ROOT
from tools.lint.assignments import foreign

SCREENS = "firmware/handheld/screens"
CORE = "firmware/tablecore"

# The file, its text before and after the slip, and what the lint must then say. The lint
# stops at the first checker that fails, so each checker's slips are made together, in one run.
OF_TYPES = {
    "a misspelt screen": (
        f"{SCREENS}/catalog.py", '"shell.history"', '"shell.history:rnu"',
        ["screen_HISTORY", 'has no attribute "rnu"'],
    ),
    "a screen of another type than the catalog's": (
        f"{SCREENS}/catalog.py", '"characters.editor:create_foe"', '"shell.news:announce"',
        ["screen_CREATE_FOE", "Incompatible types in assignment"],
    ),
    "a verb with a missing argument": (
        f"{SCREENS}/characters/leave_scene.py", "ui.who, AWAY)", "AWAY)",
        ['In function "send_off"', 'Argument 1 to "send"'],
    ),
    "a misspelt verb": (
        f"{SCREENS}/characters/leave_scene.py", "send(verbs.retire", "send(verbs.retrie",
        ["leave_scene.py", 'has no attribute "retrie"'],
    ),
    "a renamed game hook": (
        f"{SCREENS}/steel/home.py", "def headings(", "def heads(",
        ["home_of_steel", '"Home" protocol member', "headings"],
    ),
    "a renamed board pin": (
        "firmware/handheld/boards/macropad.py", "RING_PIN =", "LED_PIN =",
        ['"Pins" protocol member', "RING_PIN"],
    ),
    "a renamed key of a board": (
        "firmware/handheld/boards/pico.py", '"roll":', '"dice":',
        ["pico.py", 'Missing key "roll"'],
    ),
    "a command with a missing fact": (
        f"{CORE}/bits/commands.py", "Seat(who=who, seat=number)", "Seat(who=who)",
        ['Missing named argument "seat" for "Seat"'],
    ),
    "a command that returns other facts": (
        f"{CORE}/common/party/facts.py", "Roster = EndScene = Several",
        "Roster = Several\nEndScene = Someone",
        ["command_of_end_scene", "Exactly[Several]", "Exactly[Someone]"],
    ),
    "a kind with no story": (
        f"{CORE}/bits/story.py", "def end_trial(", "def end_of_trial(",
        ["story_of_end_trial", 'has no attribute "end_trial"'],
    ),
    "a story of other facts": (
        f"{CORE}/common/evening/story.py", "def damaged(facts: Nothing", "def damaged(facts: Undo",
        ["story_of_damaged", '"takes"'],
    ),
    "a reveal with no automatic bid": (
        f"{CORE}/common/auction/commands.py", "def automatic_bid(", "def auto_bid(",
        ["bidding_of_ranking", '"Bidding" protocol member', "automatic_bid"],
    ),
    "a renamed stage screen": (
        f"{SCREENS}/tears/stage.py", "def run(", "def begin(",
        ["stage_of_tears", '"Stage"'],
    ),
}  # fmt: skip
OF_IMPORTS = {
    "one game importing another": (
        f"{CORE}/bits/game.py", "import Game, Rule\n",
        "import Game, Rule\nfrom tablecore.steel.game import LADDER as LADDER\n",
        ["a game's folders BROKEN", "tablecore.bits.game -> tablecore.steel.game"],
    ),
    "one game's screens importing another's": (
        f"{SCREENS}/steel/home.py", "steel import moves", "bits import turn as moves",
        ["a game's folders BROKEN", "handheld.screens.steel.home -> handheld.screens.bits.turn"],
    ),
    "the shell importing a game": (
        f"{SCREENS}/shell/undo.py", '== "abandon":\n',
        '== "abandon":\n            from handheld.screens.tears import help  # noqa: F401\n\n',
        ["a game's folders BROKEN", "shell.undo -> handheld.screens.tears.help"],
    ),
    "a circle, from within a function": (
        f"{SCREENS}/shell/games.py", "    module: Menu =",
        "    import handheld.screens.shell.home  # noqa: F401\n\n    module: Menu =",
        ["in a circle BROKEN", "handheld.screens.shell.games -> handheld.screens.shell.home"],
    ),
    "a driver importing from above": (
        "firmware/handheld/drivers/__init__.py", '"""\n',
        '"""\n\nfrom handheld import network as network\n',
        ["The handheld's layers BROKEN", "handheld.drivers -> handheld.network"],
    ),
    "the desktop importing the handheld": (
        "host_tools/tabledial/__init__.py", '"""\n',
        '"""\n\nfrom handheld.ui import font as font\n',
        ["reach the handheld BROKEN", "tabledial -> handheld.ui.font"],
    ),
}  # fmt: skip
OF_ANOTHER_CIRCLE = {  # only the first circle is reported
    "a circle, for types alone": (
        f"{CORE}/game.py", "characters.character import Char", "games import Char",
        ["in a circle BROKEN", "tablecore.game -> tablecore.games"],
    ),
}  # fmt: skip
OF_NAMES = {
    "a write to another's field": (
        f"{SCREENS}/characters/editor.py", "ui.point_at(ui.table.cast()[-1])",
        "ui.who = ui.table.cast()[-1]",
        ["editor.py", "ui.who is not assigned through self or cls"],
    ),
    "a misspelt kind in a declaration": (
        f"{CORE}/tears/game.py", 'bids=("loose",)', 'bids=("losse",)',
        ["The bids of tears: 'losse' is not among its kinds"],
    ),
    "a misspelt kind of toast": (
        f"{SCREENS}/steel/news.py", '"set_range":', '"range":',
        ["The TOASTS of steel: 'range' is not among its kinds"],
    ),
    "a kind that two games declare": (
        f"{CORE}/steel/game.py", '"move")', '"move", "seat")',
        ["The kind 'seat' is declared more than once"],
    ),
    "a rule that two games declare": (
        f"{CORE}/bits/game.py", 'Rule("doubles"', 'Rule("goal_tie"',
        ["The rule 'goal_tie' is declared more than once"],
    ),
    "a misspelt house rule": (
        f"{CORE}/bits/rules.py", 'house["doubles"]', 'house["dobles"]',
        ["rules.py", "'dobles' is not a house rule"],
    ),
    "a rule named as a key of the table": (
        f"{CORE}/tears/game.py", 'Rule("overdraw"', 'Rule("game"',
        ["The rule 'game' would be stored over a key"],
    ),
    "a misspelt setting": (
        f"{SCREENS}/shell/seats.py", 'mine = ui.settings["claim"]',
        'mine = ui.settings["clam"]',
        ["seats.py", "'clam' is not a setting"],
    ),
    "a misspelt setting in a save": (
        f"{SCREENS}/device/settings.py", "save(loose=", "save(lose=",
        ["settings.py", "'lose' is not a setting"],
    ),
    "a misspelt kind of event": (
        f"{SCREENS}/shell/undo.py", '== "abandon"', '== "abandn"',
        ["undo.py", "'abandn' is not a kind of event"],
    ),
    "a gap in a sheet": (
        f"{CORE}/steel/game.py", "TRAITS_AT = 9", "TRAITS_AT = 11",
        ["The places of a sheet", "'traits': 11"],
    ),
    "a clash among facts": (
        f"{CORE}/bits/facts.py", "critical: bool = at(7)", "critical: bool = at(6)",
        ["The places of tablecore.bits.facts.Test"],
    ),
}  # fmt: skip


@pytest.fixture
def tree(tmp_path):
    """With the stubs and mypy's caches, if `make lint` has been run. Or else make installs them."""
    for folder in ("firmware", "host_tools", "tools", "bench", "tests/rig"):
        copy(ROOT / folder, tmp_path / folder)
    for file in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / file, tmp_path)
    (tmp_path / ".cache").mkdir()
    for stubs in ROOT.glob(".cache/typings*"):
        (tmp_path / stubs.relative_to(ROOT)).symlink_to(stubs)
    for cache in (*ROOT.glob(".cache/mypy-*"), *ROOT.glob(".mypy_cache")):
        copy(cache, tmp_path / cache.relative_to(ROOT))
    return tmp_path


def lint(tree):
    tools = f"BIN={Path(sys.executable).parent}"
    return run_with(tree / "firmware", "make", "--old-file=.venv/.dev", tools, "lint", cwd=tree)


@pytest.mark.slow
@pytest.mark.parametrize("slips", [OF_TYPES, OF_IMPORTS, OF_ANOTHER_CIRCLE, OF_NAMES])
def test_each_slip_is_reported(tree, slips):
    for file, before, after, _ in slips.values():
        replace(tree / file, before, after)
    status, output = lint(tree)
    assert status != 0
    missed = [
        slip for slip, (*_, reasons) in slips.items() if any(r not in output for r in reasons)
    ]
    assert not missed, output


@pytest.mark.slow
def test_a_copy_passes_with_a_fourth_game_that_is_checked_with_no_word_in_the_configuration(tree):
    add_omens(tree / "firmware")
    status, output = lint(tree)
    assert status == 0, output
    replace(tree / SCREENS / "omens/menu.py", "def items(", "def entries(")
    assert "menu_of_omens" in lint(tree)[1]
    replace(tree / SCREENS / "steel/home.py", "steel import moves", "omens import news as moves")
    assert "handheld.screens.steel.home -> handheld.screens.omens.news" in lint(tree)[1]


@pytest.mark.parametrize(
    "statement",
    ["a.x = 1", "a.x += 1", "self.a.x = 1", "b, a.x = c", "for a.x in b: pass", "setattr(a, b, 1)"],
)
def test_each_way_of_writing_anothers_field_is_found(statement):
    assert [line for line, _ in foreign(ast.parse(statement))] == [1]


def test_an_object_may_write_its_own_fields_and_read_anothers():
    assert not list(foreign(ast.parse("self.x = cls.y = a.x; a.x[0] = 1; setattr(self, b, 1)")))
