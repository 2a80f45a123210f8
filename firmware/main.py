from handheld import app, wiring

# Back held at power-on leaves the REPL free, whatever state the flash is in.
if not wiring.back_is_held():
    app.App(wiring.connect()).run()
