import gc

from handheld import bundle

bundle.mount()

# Garbage that is left to fill the heap strands what lives on all over it, and no large gap remains.
gc.threshold(24_000)

from handheld import app, wiring  # noqa: E402

# Back held at power-on leaves the REPL free, whatever state the flash is in.
if not wiring.back_is_held():
    app.App(wiring.connect()).run()
