"""What docs/extending.md promises: a game takes two folders and two lines, a rule one folder."""

import difflib

import pytest

from tests.extending.copies import add_omens, copy_of_firmware, pass_on, replace
from tests.rig.micropython import FIRMWARE

pytestmark = pytest.mark.slow


def lines_written(firmware):
    """How many are new or changed, in each file that has any."""
    counts = {}
    for path in (*firmware.rglob("*.py"), *firmware.rglob("*.pyi")):
        name = path.relative_to(firmware)
        old = (FIRMWARE / name).read_text("utf-8") if (FIRMWARE / name).exists() else ""
        difference = difflib.ndiff(old.splitlines(), path.read_text("utf-8").splitlines())
        if count := sum(line.startswith("+") for line in difference):
            counts[name.as_posix()] = count
    return counts


def test_a_fourth_game_takes_two_lines_outside_its_folders(tmp_path):
    firmware = copy_of_firmware(tmp_path)
    add_omens(firmware)
    own = ("tablecore/omens/", "handheld/screens/omens/")
    outside = {name: n for name, n in lines_written(firmware).items() if not name.startswith(own)}
    assert outside == {"tablecore/games.py": 1, "handheld/screens/verbs.pyi": 1}
    pass_on(firmware, "with_omens.py")


def test_a_house_rule_takes_one_folder(tmp_path):
    firmware = copy_of_firmware(tmp_path)
    rule = 'Rule("edge", "Edge is worth", "BITS: an edge is worth", (4, 5))'
    replace(firmware / "tablecore/bits/game.py", "rules=(\n", f"rules=(\n        {rule},\n")
    replace(firmware / "tablecore/bits/rules.py", "return EDGE", 'return int(house["edge"])')
    assert {name.rpartition("/")[0] for name in lines_written(firmware)} == {"tablecore/bits"}
    pass_on(firmware, "with_a_house_rule.py")
