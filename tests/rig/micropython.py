"""Real MicroPython, the unix port, installed from conda-forge on first use."""

import asyncio
import fcntl
import functools
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIRMWARE = ROOT / "firmware"
DEVICE = Path(__file__).parent / "device"
PREFIX = ROOT / ".cache" / "micropython-1.29"


async def _install():
    from rattler import VirtualPackage, install, solve

    packages = VirtualPackage.detect()
    records = await solve(["conda-forge"], ["micropython=1.29"], virtual_packages=packages)
    await install(records, target_prefix=PREFIX, show_progress=False)


@functools.cache
def interpreter():
    """Its path. Set MICROPYTHON to use another."""
    if "MICROPYTHON" in os.environ:
        return Path(os.environ["MICROPYTHON"])
    path = PREFIX / "bin" / "micropython"
    PREFIX.parent.mkdir(exist_ok=True)
    with (PREFIX.parent / "micropython.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # test processes run side by side
        if not path.exists():
            asyncio.run(_install())
    return path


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
