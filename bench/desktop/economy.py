"""How long `tabledial economy` takes with no arguments, and whether it repeats."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench import Figure, judged

MOST_SECONDS = 10


def measure() -> Iterator[Figure]:
    seconds, outputs = [], []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(2):
            start = time.perf_counter()
            command = [sys.executable, "-m", "tabledial", "--data", folder, "economy"]
            printed = subprocess.run(command, capture_output=True, check=True).stdout
            seconds.append(time.perf_counter() - start)
            outputs.append((printed, Path(folder, "economy.html").read_bytes()))
    slower = max(seconds)
    yield judged(
        "economy with no arguments, the slower of two runs",
        f"{slower:.1f} s",
        f"at most {MOST_SECONDS} s",
        slower <= MOST_SECONDS,
    )
    same = outputs[0] == outputs[1]
    yield judged("Tables and page of the two runs", "same" if same else "differ", "same", same)
