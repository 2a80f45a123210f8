"""Write down what a checkout offers: `python -m tests.release.record CHECKOUT`.

The fixtures are a promise, so give it a released commit, and never one that fails the tests.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

OFFERED = Path(__file__).with_name("offered")


def record(checkout):
    # The checkout's own sources and rigs come first, here and in the programs that are started.
    sources = [str(checkout / part) for part in ("firmware", "host_tools", ".")]
    sys.path[:0] = sources
    os.environ["PYTHONPATH"] = os.pathsep.join(sources)
    from tests.release import interfaces

    for name, probe in interfaces.PROBES.items():
        with tempfile.TemporaryDirectory() as folder:
            _write(name, probe(Path(folder)))


def _write(name, offered):
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(offered[key])}" for key in offered)
    (OFFERED / f"{name}.json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve(strict=True))
