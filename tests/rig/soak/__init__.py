"""The soak: two passes of everything that a handheld does, at the largest legal table.

It holds ballast back from the heap, and passes if nothing fails and the second pass leaves as much
free as the first. On the unix port, and on the emulated chip:

    .venv/bin/python -m tests.rig.soak keeper
    UF2=RPI_PICO.uf2 .venv/bin/python -m tests.rig.soak keeper

In place of `keeper`: `follower`, `keeper-cells` or `follower-cells`. See `--help` for the rest.
"""
