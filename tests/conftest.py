import os
import sys
from pathlib import Path

import pytest

from tests.rig import pace

# The tests start hundreds of programs, and each would compile the same source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "chip", "package")]


def pytest_configure():
    pace.skips_idle_time = True


@pytest.fixture
def every_pass(monkeypatch):
    """For a test that times the firmware, or looks at it after each pass of its loop."""
    monkeypatch.setattr(pace, "skips_idle_time", False)


def pytest_collection_modifyitems(items):
    for item in items:
        if any(item.path.is_relative_to(folder) for folder in SLOW_FOLDERS):
            item.add_marker(pytest.mark.slow)
