import os
import sys
from pathlib import Path

import pytest

# The tests start hundreds of programs, and each would compile the same source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "chip", "package")]


def pytest_collection_modifyitems(items):
    for item in items:
        if any(item.path.is_relative_to(folder) for folder in SLOW_FOLDERS):
            item.add_marker(pytest.mark.slow)
