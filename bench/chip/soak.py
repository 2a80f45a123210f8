"""The soak, which says whether the heap ever runs out."""

from collections.abc import Iterator
from pathlib import Path

from bench import Figure, information, judged
from tests.rig.soak.run import VARIANTS, Failure, soak


def measure(name: str, image: Path) -> Iterator[Figure]:
    variant, readings, failure = VARIANTS[name], [], ""
    try:
        for reading in soak(variant, image):
            readings.append(reading)
    except Failure as error:
        failure = str(error)
    yield judged(
        f"Two passes at the largest table, with {variant.ballast // 1024} KB of ballast",
        failure or "every step passed",
        "nothing fails or grows",
        not failure,
    )
    lowest = sorted(readings, key=lambda each: each.least_free)[:1]
    for reading in lowest + [each for each in readings if each.step.startswith("at home")]:
        yield information(f"Free heap beside it: {reading.step}", f"{reading.least_free:,} bytes")
