"""A Raspberry Pi Pico or Pico 2, on a breadboard or on the Tabledial board."""

KEYS = {"blood": 11, "sweat": 12, "tears": 13, "back": 17, "roll": 18, "ok": 19}

KNOB = {"a": 15, "b": 14, "push": 16}  # turned clockwise, a falls before b
KNOB_EDGES = 4  # signal edges in one click: 4 for a full-step knob, 2 for a half-step one

DISPLAY = "ssd1306"
DISPLAY_BUS = "i2c"
DISPLAY_PINS = {"bus": 0, "sda": 8, "scl": 9}

RING_PIN = 10
RING_ORDER = "GRB"
RING_TIMING = (400, 850, 800, 450)  # ns high and low for a 0, then for a 1
RING_PLACES = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)  # the LED that shows each point

LINKS = {"in": {"uart": 0, "tx": 0, "rx": 1}, "out": {"uart": 1, "tx": 4, "rx": 5}}
