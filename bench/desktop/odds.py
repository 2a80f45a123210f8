"""`odds` beside icepool, in one run. Every timing is a new interpreter, so no cache is warm."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator

from bench import Figure, judged

RUNS = 5
# The expression, the same in icepool, and how many times faster ours must be.
CASES = (
    ("4dF", "4 @ icepool.Die([-1, 0, 1])", 1),
    ("2d6", "2 @ icepool.d(6)", 1),
    ("100d20", "100 @ icepool.d(20)", 10),
)
# For each kind of work, about the dearest that is answered; then some that are refused.
DEAREST = (
    *("100d100", "100d100/2", "100d20r1", "30d6!", "3d100!>=2", "60d6dl1", "12d100dl1"),
    *("100d100kh2", "6d10!kh3", "4d10!>=6kh3", "d100*d100*d10", "10d100*3d100"),
    *("100d6!", "100d100!>=2", "100d100dl1", "50d100*50d100"),
)
MOST_SECONDS, MOST_MEGABYTES = 5, 1000
_TIMED = """
from time import perf_counter
start = perf_counter()
{imports}
loaded = perf_counter()
ways = {ways}
end = perf_counter()
print(end - loaded, end - start, hash(tuple(sorted(ways.items()))))
"""


def measure() -> Iterator[Figure]:
    for text, theirs, factor in CASES:
        our_ways = f"odds.ways_of(dice.read({text!r}))"
        ours = _best(_TIMED.format(imports="from tabledial import dice, odds", ways=our_ways))
        rival = _best(_TIMED.format(imports="import icepool", ways=f"dict(({theirs}).items())"))
        target = f"at least {factor}x faster" if factor > 1 else "no slower"
        for column, what in enumerate(("first call", "import and first call")):
            ratio = rival[column] / ours[column]
            result = f"{1000 * ours[column]:.2f} ms, {ratio:.1f}x"
            baseline = f"icepool {1000 * rival[column]:.2f} ms"
            met = ratio >= factor and ours[2] == rival[2]
            yield judged(f"{text}: {what}, same counts", result, target, met, baseline)
        yield _against(f"odds {text}", f"import icepool; print({theirs})")
    yield _against("roll 2d6", "import icepool; print((2 @ icepool.d(6)).sample())")
    runs = [(*_cost(text, *flags), text) for text in DEAREST for flags in ((), ("--json",))]
    seconds, _, slowest = max(runs)
    megabytes = max(run[1] for run in runs)
    yield judged(
        "The dearest odds, answered or refused",
        f"{seconds:.1f} s ({slowest}), {megabytes:.0f} MB",
        f"{MOST_SECONDS} s, {MOST_MEGABYTES} MB",
        seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES,
    )


def _against(command: str, script: str) -> Figure:
    """Turn and turn about, so that both meet the same noise."""
    runs = [
        (_run("-m", "tabledial", *command.split())[0], _run("-c", script)[0]) for _ in range(RUNS)
    ]
    ours, theirs = map(min, zip(*runs, strict=True))
    return judged(
        f"`tabledial {command}`, with Python's start",
        f"{1000 * ours:.0f} ms, {theirs / ours:.1f}x",
        "no slower",
        ours <= theirs,
        f"a script with icepool {1000 * theirs:.0f} ms",
    )


def _cost(*words: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of the whole command."""
    start, command = time.perf_counter(), [sys.executable, "-m", "tabledial", "odds", *words]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        assert process.stderr
        complaint = process.stderr.read().decode()
        usage = os.wait4(process.pid, 0)[2]
    if complaint and "would take too long" not in complaint:
        raise RuntimeError(complaint)
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - start, usage.ru_maxrss * unit / 1e6


def _best(script: str) -> list[float]:
    """The least seconds for the call, and for that with its import; then a checksum."""
    runs = []
    for _ in range(RUNS):
        call, with_import, checksum = _run("-c", script)[1].split()
        runs.append((float(call), float(with_import), int(checksum)))
    return [min(column) for column in zip(*runs, strict=True)]


def _run(*arguments: str) -> tuple[float, str]:
    start = time.perf_counter()
    printed = subprocess.check_output([sys.executable, *arguments], text=True)
    return time.perf_counter() - start, printed
