import gc
import sys

from handheld import bundle

bundle.mount()

# Garbage that is left to fill the heap strands what lives on all over it, and no large gap remains.
# Where objects are twice the size, there is less room for it.
gc.threshold(72_000 if sys.maxsize < 1 << 32 else 24_000)

from handheld import app, wiring  # noqa: E402

try:
    # Back held at power-on leaves the REPL free, whatever state the flash is in.
    if not wiring.back_is_held():
        app.App(wiring.connect()).run()
finally:
    bundle.restore_search_path()
