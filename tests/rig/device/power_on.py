"""Runs the main.py of a flash image: IMAGE PIPE_IN PIPE_OUT UNIT SEED MODEL [weigh]."""

import gc
import sys

import littlefs
import stand_ins

image, incoming, outgoing, unit, seed, model = sys.argv[1:7]
wire = stand_ins.Wire(open(int(incoming), "rb"), open(int(outgoing), "wb"))  # noqa: SIM115


def allocated_in(passes):
    """By that many passes of the loop, 2 ms apart, with nothing arriving and nothing sent."""
    app = wire.names["app"]
    wire.tell = lambda verb, number, data=b"": None
    wire.sleep = lambda ms, verb: None
    gc.collect()
    before = gc.mem_alloc()
    for _ in range(passes):
        wire.now += 2
        if not (app.steward and app.steward.step()):
            app.session.step()
    allocated = gc.mem_alloc() - before
    del wire.tell, wire.sleep
    return allocated


wire.names.update(gc=gc, allocated_in=allocated_in)


def on_write(address, data):
    app = wire.names.get("app")
    wire.tell(b"count", app.session.node.shelf.table.count if app and app.session else 0)
    if data is None:
        wire.tell(b"erase", address)
    else:
        wire.tell(b"program", address, data)


stand_ins.install(wire, int(unit), int(seed), model == "s3pico")
littlefs.mount(littlefs.FileDevice(image, on_write))
sys.path[:] = ["", "/lib"]


def with_the_app_in_view():
    """Called as main.py asks for the board's id, by when it has imported everything."""
    app_class = next(each.App for each in sys.modules.values() if "App" in dir(each))
    run = app_class.run

    def run_in_view(app):
        wire.names["app"] = app
        run(app)

    app_class.run = run_in_view


def fill_the_pools_of_names():
    """Or the stand-ins' names would cost the firmware a pool that it never needs on a chip.

    Returns the size of the new pool, which has as many places as all those of a chip.
    """
    grown = number = 0
    while grown < 20_000:
        gc.collect()
        before = gc.mem_alloc()
        for _ in range(20):
            number += 1
            hasattr(gc, "~%x" % number)
        grown = gc.mem_alloc() - before
    return grown


wire.on_identify = with_the_app_in_view
pool = fill_the_pools_of_names()
if sys.argv[7:]:
    pins = [sys.modules["machine"].Pin(number) for number in range(16)]  # in ROM on a Pico
    wire.levels = {pin.number: 1 for pin in pins}
    gc.collect()
    print(gc.mem_alloc() - pool)
    sys.exit()
wire.sleep(0)
with open("/main.py") as file:
    main = compile(file.read(), "main.py", "exec")
exec(main, {"__name__": "__main__"})
wire.tell(b"repl", 0)
