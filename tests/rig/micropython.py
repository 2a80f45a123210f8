"""Real MicroPython, the unix port, installed from conda-forge on first use."""

import functools
import os
import subprocess
from pathlib import Path

from tests.rig import conda

ROOT = Path(__file__).parents[2]
FIRMWARE = ROOT / "firmware"
DEVICE = Path(__file__).parent / "device"


@functools.cache
def interpreter():
    """Its path. Set MICROPYTHON to use another."""
    if "MICROPYTHON" in os.environ:
        return Path(os.environ["MICROPYTHON"])
    return conda.program("micropython", "1.29")


def run(*arguments, timeout=120):
    """What MicroPython prints, with the firmware's source on its path."""
    result = subprocess.run(
        [interpreter(), *map(str, arguments)],
        env={"MICROPYPATH": f"{FIRMWARE}:{DEVICE}"},
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


if __name__ == "__main__":
    print(interpreter())
