"""Copies of the source to change, and programs run on them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.rig.micropython import FIRMWARE, ROOT

OMENS = Path(__file__).with_name("firmware")


def copy(source, target):
    litter = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(source, target, ignore=litter, dirs_exist_ok=True)


def copy_of_firmware(folder):
    return copy(FIRMWARE, folder / "firmware")


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} must hold {old!r} once"
    path.write_text(text.replace(old, new), encoding="utf-8")


def add_omens(firmware):
    copy(OMENS, firmware)
    replace(firmware / "tablecore/games.py", '"bits")', '"bits", "omens")')
    steel = "from tablecore.steel.commands import *\n"
    replace(firmware / "handheld/screens/verbs.pyi", steel, steel.replace("steel", "omens") + steel)


def run_with(firmware, *command, cwd=ROOT):
    """The exit status and all that was printed."""
    path = os.pathsep.join(map(str, (firmware, cwd / "host_tools")))
    environment = os.environ | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def pass_on(firmware, tests):
    """Run a file of tests in a process of its own, as the games are read once, on import."""
    pytest = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider"]
    status, output = run_with(firmware, *pytest, Path(__file__).with_name(tests))
    assert status == 0, output
