import gc
import sys

from handheld import bundle

bundle.mount()

# Where objects are twice the size, the heap has less to spare.
roomy = sys.maxsize < 1 << 32

# Garbage that is left to fill the heap strands what lives on all over it, and no large gap remains.
gc.threshold(56_000 if roomy else 24_000)

# Every allocation searches the heap from the bottom. So that is held until the resident code and
# the table lie above it, and is then free for what comes and goes.
spare = gc.mem_free() - 176_000 if roomy else 0  # what even the largest table can start without
bottom = [None] * (min(spare, 48_000) // 4)

from handheld import app, wiring  # noqa: E402

try:
    # Back held at power-on leaves the REPL free, whatever state the flash is in.
    if not wiring.back_is_held():
        app.App(wiring.connect(), loaded=bottom.clear).run()
finally:
    bottom.clear()
    bundle.restore_search_path()
