"""Where everything sits. Millimetres from the middle of the top edge, with y down.

Every part is on the front. Cables leave by the top edge, away from the player's hands.
"""

from hardware.board.shapes import Point

WIDTH, HEIGHT = 84, 100  # board houses charge least up to 100 x 100
CORNER_RADIUS = 3
THICKNESS = 1.6

PLACES: dict[str, Point] = {
    "U1": (30, 26),
    "J1": (-6, 3.9),
    "J2": (6, 3.9),
    "R1": (12, 11.5),
    "R2": (12, 14.5),
    "R3": (12, 17.5),
    "R4": (12, 20.5),
    "R5": (-4, 17.5),
    "R6": (-4, 20.5),
    "F1": (-33, 20),
    "JP1": (-18.5, 18.77),
    "DS1": (0, 26),
    "C1": (-26.69, 25.5),
    "U2": (-28, 37.43),
    "R7": (-21, 49.6),
    "D1": (0, 74),
    "SW7": (0, 74),
    "SW1": (-30, 59),
    "SW2": (-30, 74),
    "SW3": (-30, 89),
    "SW4": (30, 59),
    "SW5": (30, 74),
    "SW6": (30, 89),
}

SCREWS: list[Point] = [(-15.5, 4.5), (15.5, 4.5), (-15.5, 95.5), (15.5, 95.5)]

# Silkscreen for whoever solders it, beyond each part's own label.
NOTES: list[tuple[str, Point]] = [
    ("TABLEDIAL", (0, 96)),
    ("USB", (30, 3)),
    ("U", (-28, 28.5)),  # the chip's notch
    ("lay flat", (-33, 14)),
    ("OLED pins:", (-20, 10.4)),
    ("=  GND VCC", (-20, 12.3)),
    ("|| VCC GND", (-20, 14.4)),
    ("SCL SDA", (2.9, 28.4)),
    ("IN", (4, 59.8)),
    ("OUT", (-10.6, 63.9)),
    ("PWR", (-3.6, 88.4)),
    ("GND", (10.4, 84.3)),
]
