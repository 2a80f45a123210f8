import gc

from handheld import bundle

bundle.mount()

from handheld import reserves  # noqa: E402

reserves.hold(gc)

# Or it would be imported from within a dozen other imports, which is too deep for the stack.
from tablecore import kinds  # noqa: E402, F401, I001

from handheld import app, wiring  # noqa: E402

try:
    hardware = wiring.connect()
    del wiring
    # Back held at power-on leaves the REPL free, whatever state the flash is in.
    if not hardware.back_is_held:
        app.App(hardware).run()
finally:
    bundle.restore_search_path()
