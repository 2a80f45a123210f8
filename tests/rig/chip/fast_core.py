"""Compiles the emulator's core for this very Python, which makes it four times as fast.

rp2040py's wheel is built for any Python, and so looks up each method by name at every emulated
instruction. It also ships its C source. Either build gives the same run, cycle for cycle.
"""

import fcntl
import importlib.metadata
import importlib.util
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

_CACHE = Path(__file__).parents[3] / ".cache"
_MODULES = ("_bit", "_cortex_m0_core", "_rp2040", "_simulation_clock", "_simulator")
_FLAGS = ("-O2", "-fwrapv", "-fno-strict-aliasing", "-DNDEBUG", "-shared", "-fPIC", "-w")


def prefer() -> None:
    """Call before rp2040py is imported. Without a C compiler, the wheel's own build is used."""
    folder = _CACHE / f"rp2040py-{importlib.metadata.version('rp2040py')}"
    _CACHE.mkdir(exist_ok=True)
    with (_CACHE / "rp2040py.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # test processes run side by side
        try:
            _build(folder / "rp2040py")
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"The emulator stays slow, as it cannot be compiled: {error}", file=sys.stderr)
            return
    sys.path.insert(0, str(folder))


def _build(package: Path) -> None:
    native, suffix = package / "native", sysconfig.get_config_var("EXT_SUFFIX")
    if all((native / (module + suffix)).exists() for module in _MODULES):
        return
    installed = Path(importlib.util.find_spec("rp2040py").origin).parent
    shutil.copytree(installed, package, dirs_exist_ok=True)
    for module in _MODULES:
        headers = f"-I{sysconfig.get_path('include')}"
        command = ["cc", *_FLAGS, headers, f"{module}.c", "-o", "building"]
        subprocess.run(command, cwd=native, check=True, capture_output=True)
        (native / "building").replace(native / (module + suffix))
