"""Compiles fast_core.c, which runs the same cycles as rp2040py's own core in far less time."""

import functools
import importlib.util
import os
import subprocess
import sys
import sysconfig
from binascii import crc32
from pathlib import Path

_SOURCE = Path(__file__).with_suffix(".c")
_CACHE = Path(__file__).parents[3] / ".cache"
_FLAGS = ("-O2", "-march=native", "-fno-strict-aliasing", "-shared", "-fPIC")
_OF_GCC = ("-fno-gcse", "-fno-crossjumping")  # or it joins every instruction's jump into one
_OF_MACOS = ("-undefined", "dynamic_lookup")


@functools.cache
def load():
    """Its one function, or None where there is no C compiler."""
    name = f"fast_core-{crc32(_SOURCE.read_bytes()):08x}{sysconfig.get_config_var('EXT_SUFFIX')}"
    try:
        if not (_CACHE / name).exists():
            _build(_CACHE / name)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The emulator stays slow, as it cannot be compiled: {error}", file=sys.stderr)
        return None
    spec = importlib.util.spec_from_file_location("fast_core", _CACHE / name)
    return importlib.util.module_from_spec(spec).sprint


def _build(library: Path) -> None:
    _CACHE.mkdir(exist_ok=True)
    draft = library.with_suffix(f".{os.getpid()}")  # processes run side by side
    flags = _FLAGS + (_OF_MACOS if sys.platform == "darwin" else _OF_GCC)
    headers = f"-I{sysconfig.get_path('include')}"
    subprocess.run(["cc", *flags, headers, _SOURCE, "-o", draft], check=True)
    draft.replace(library)
