"""Reading a long campaign back. Times are CPU times in this process, so start-up hides nothing."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bench import Figure, information, judged
from bench.desktop import long_journal
from tabledial.archive import FILE_NAME, Archive, chronicle, export

SMALL, LARGE = 5_000, 50_000
_JOURNAL = "0badcafe"
_NOISE = 1.2  # linear is 10 times; quadratic would be 100
_WRITERS = {"log": export.as_text} | {f"export {n}": w for n, w in export.WRITERS.items()}


def measure() -> Iterator[Figure]:
    records = long_journal.records(LARGE)
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        for folder, count in ((small, SMALL), (large, LARGE)):
            with Archive(folder) as archive:
                archive.store(_JOURNAL, records[:count])
        seconds = _seconds(partial(_read_for_a_page, large))
        yield judged(
            f"The table, its evenings and one evening, of {LARGE:,} events",
            f"{seconds * 1000:.0f} ms",
            "under 1 s",
            seconds < 1,
        )
        for name, write in _WRITERS.items():
            yield _growth(name, write, small, large)
        size = (large / FILE_NAME).stat().st_size
        yield information(f"The archive's size at {LARGE:,} events", f"{size / 1e6:.1f} MB")


def _growth(name: str, write: export.Writer, small: Path, large: Path) -> Figure:
    # The small archive is read ten times over, so that both runs meet the same noise.
    times = LARGE // SMALL
    rounds = [
        (_seconds(partial(_write, write, small), times), _seconds(partial(_write, write, large)))
        for _ in range(2)
    ]
    short, long = map(min, zip(*rounds, strict=True))
    return judged(
        f"{name}: {LARGE:,} events against {SMALL:,}",
        f"{long / short:.1f} times ({long:.2f} s)",
        f"linear: {times} times, within {_NOISE - 1:.0%}",
        long / short <= times * _NOISE,
        f"{short:.2f} s",
    )


def _read_for_a_page(folder: Path) -> None:
    with Archive(folder) as archive:
        archive.table(_JOURNAL).characters()
        evening = archive.evenings(_JOURNAL)[-2]
        for _, table in archive.replay(_JOURNAL, evening.first, evening.last):
            table.characters()


def _write(write: export.Writer, folder: Path) -> None:
    with Archive(folder) as archive, Path(os.devnull).open("w", encoding="utf-8") as out:
        write(chronicle.read(archive, None, None), out)


def _seconds(work: Callable[[], None], times: int = 1) -> float:
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times
