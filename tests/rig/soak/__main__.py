"""Soaks the emulated chip with each image that UF2 names, or else the unix port."""

import argparse
import sys

from tests.rig import pace
from tests.rig.chip import images
from tests.rig.soak.run import VARIANTS, Failure, soak

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("variant", choices=VARIANTS)
parser.add_argument("--ballast", type=int, help="in the chip's bytes")
parser.add_argument("--only", nargs="+", default=(), metavar="STEP", help="once, after power-on")
asked = parser.parse_args()
variant = VARIANTS[asked.variant]
if asked.ballast is not None:
    variant = variant._replace(ballast=asked.ballast)
pace.skips_idle_time = True
try:
    for image in images() or [None]:
        for reading in soak(variant, image, asked.only):
            print(f"{reading.least_free:9,} bytes free at the least: {reading.step}", flush=True)
except Failure as failure:
    sys.exit(str(failure))
