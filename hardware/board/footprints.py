"""The pads and bodies of every part, each as seen from its own side of the board.

Sources of the dimensions are listed in docs/hardware.md.
"""

from math import cos, radians, sin

from hardware.board.shapes import Body, Footprint, Pad, Point

PITCH = 2.54
SPACER = 2.5  # the plastic of a pin header, on which each module stands
HOLDER = (48.5, 58)
BLACK, METAL, WHITE = "#26262b", "#c4c7cc", "#f4f1e8"


def _dual_row(count: int, span: float, drill: float) -> list[Pad]:
    """Numbered anticlockwise from the top left."""
    rows = [(row - (count / 2 - 1) / 2) * PITCH for row in range(count // 2)]
    places = [(-span / 2, y) for y in rows] + [(span / 2, y) for y in reversed(rows)]
    return [Pad(number, x, y, drill) for number, (x, y) in enumerate(places, start=1)]


def _on_clock(hour: float, radius: float) -> Point:
    return radius * sin(radians(30 * hour)), -radius * cos(radians(30 * hour))


_LEDS = [_on_clock(hour, 14.73) for hour in range(12)]
_RING_PINS = [_on_clock(hour, 17.24) for hour in (0.5, 10.5, 6.5, 4.5)]  # IN, OUT, PWR, GND
_BOOTSEL = (-3.5, -13.5)
_PIXELS = (0, 10.75)  # the middle of the lit area, from the middle of the header

FOOTPRINTS = {
    "pico": Footprint(
        pads=_dual_row(40, span=7 * PITCH, drill=1.0),
        bodies=[
            Body((21, 51), (SPACER, 3.5), "#1d8a4a"),
            *(Body((PITCH, 50.8), (0, SPACER), BLACK, (x, 0)) for x in (-8.89, 8.89)),
            Body((7, 7), (3.5, 4.5), BLACK),
            Body((3.2, 4.3), (3.5, 6), WHITE, _BOOTSEL),
            Body((8, 5.6), (3.5, 6.4), METAL, (0, -24)),
            Body((21, 51), (3.5, 8), None),  # pin ends, and the Pico H's debug socket
            Body((9, 7.4), (3.5, 7.4), None, (0, -23.3)),  # the ESP32-S3-Pico's USB-C socket
            Body((12.4, 15), (1, 9), None, (0, -34.5)),  # either USB plug
        ],
        label_at=(0, 10),
        openings={"usb": [(0, -26.8)], "bootsel": [_BOOTSEL]},
    ),
    "oled": Footprint(
        pads=[Pad(index + 1, (index - 1.5) * PITCH, 0) for index in range(4)],
        bodies=[
            Body((27.6, 28), (SPACER, 3.8), "#1c4f9c", (0, 12.5)),
            Body((26.7, 19.3), (3.8, 5.4), BLACK, (0, 12.5)),
            Body((21.8, 10.9), (5.4, 5.5), "#12303d", _PIXELS),
            Body((4 * PITCH, PITCH), (0, 5.6), BLACK),
            Body((21.8, 10.9), (5.5, 40), None, _PIXELS),  # the player's view of it
        ],
        label_at=(0, 12.5),
        openings={"screen": [_PIXELS]},
    ),
    "ring": Footprint(
        pads=[Pad(number, *at) for number, at in enumerate(_RING_PINS, start=1)],
        bodies=[
            Body((36.9, 36.9), (SPACER, 4.1), BLACK, round=True, bore=23.3),
            *(Body((5, 5), (4.1, 5.8), WHITE, at, round=True) for at in _LEDS),
            *(Body((1, 1), (0, 5.8), METAL, at) for at in _RING_PINS),
        ],
        label_at=(-15, 0),
        openings={"led": _LEDS},
    ),
    "knob": Footprint(
        pads=[
            Pad(1, 2.5, -7.5, 1.1, 1.8),
            Pad(2, 0, -7.5, 1.1, 1.8),
            Pad(3, -2.5, -7.5, 1.1, 1.8),
            Pad(4, 2.5, 7, 1.1, 1.8),
            Pad(5, -2.5, 7, 1.1, 1.8),
            *(Pad(6, x, 0, 2.9, 3.7) for x in (-5.7, 5.7)),  # round, to take any maker's tabs
        ],
        bodies=[
            Body((12.5, 13.4), (0, 6.5), METAL),
            Body((7, 7), (6.5, 11.5), METAL, round=True),
            Body((6, 6), (11.5, 14.5), METAL, round=True),
            Body((3, 3), (14.5, 21.5), METAL, round=True),  # the part of the D that never moves
        ],
        label_at=(0, 3.5),
        openings={"shaft": [(0, 0)]},
    ),
    "key": Footprint(
        pads=[
            Pad(1, 6.25, -2.5, 1.3, 2.1),
            Pad(2, 6.25, 2.5, 1.3, 2.1),
            Pad(3, -6.25, -2.5, 1.3, 2.1),
            Pad(4, -6.25, 2.5, 1.3, 2.1),
            *(Pad(None, 0, y, 1.8, 1.8) for y in (-4.5, 4.5)),
        ],
        bodies=[Body((12, 12), (0, 3.5), BLACK), Body((7.1, 7.1), (3.5, 4.3), WHITE, round=True)],
        openings={"key": [(0, 0)]},
    ),
    "grove": Footprint(
        pads=[Pad(index + 1, 2 * index - 3, 3.2, 0.85, 1.4) for index in range(4)],
        bodies=[
            Body((10, 9.8), (0, 5.8), WHITE),
            Body((10, 10), (0, 5.8), None, (0, -9.9)),  # the plug
        ],
        openings={"link": [(0, -4.9)]},
    ),
    "dip14": Footprint(
        pads=_dual_row(14, span=3 * PITCH, drill=0.8),
        bodies=[Body((10.2, 19), (0, 4), BLACK), Body((6.4, 19), (4, 8.5), BLACK)],  # socketed
        label_at=(-5, 10.8),
    ),
    "fuse": Footprint(
        pads=[Pad(1, -2.55, 0), Pad(2, 2.55, 0)],
        bodies=[Body((11, 3.2), (0, 17), "#e0b030")],
        label_at=(0, 2.7),
    ),
    "boost": Footprint(
        pads=[Pad(index + 1, 0, (1.5 - index) * PITCH) for index in range(4)],
        bodies=[
            Body((17.8, 11.5), (SPACER, 4.1), "#1f2a44", (-6.35, 0)),
            Body((PITCH, 4 * PITCH), (0, 5.6), BLACK),
            Body((5, 5), (4.1, 8.6), "#6b6e73", (-6.2, 2)),
            Body((17.8, 11.5), (4.1, 5.6), None, (-6.35, 0)),
        ],
        label_at=(-9, -0.1),
    ),
    "switch": Footprint(
        pads=[
            *(Pad(index + 1, 4 * (index % 3 - 1), (index // 3 - 0.5) * 2.5) for index in range(6)),
            *(Pad(7, x, y, 1.2, 2) for x in (-6, 6) for y in (-3, 3)),
        ],
        bodies=[
            Body((14.6, 8.6), (0, 1), None),  # with its frame's legs
            Body((13.8, 6.5), (0, 8), METAL),
            Body((5, 9), (1.5, 6.5), BLACK, (2, -7.75)),
            Body((9, 9), (0.5, 7.5), None, (0, -7.75)),  # the lever's travel
        ],
        label_at=(0, -5.2),
        openings={"switch": [(0, 0)]},
    ),
    "holder": Footprint(
        pads=[Pad(1, 23.25, -37, 1.2, 2.2), Pad(2, 19.25, -37, 1.2, 2.2)],  # for its leads
        bodies=[
            Body(HOLDER, (3.9, 20.9), None),  # the case holds it clear of the joints
            Body(HOLDER, (3.9, 14), BLACK),
            *(Body((13.5, 50), (14, 20), "#c98a3c", (x, 0)) for x in (-15, 0, 15)),
        ],
        label_at=(0, -14),
        openings={"bay": [(0, 0)]},
    ),
    "diode": Footprint(
        pads=[Pad(1, -5.08, 0, 1.1, 2), Pad(2, 5.08, 0, 1.1, 2)],
        bodies=[
            Body((7.2, 2.8), (0, 2.8), None),
            Body((4.2, 2.7), (0, 2.8), BLACK, (0.5, 0)),
            Body((1, 2.7), (0, 2.8), METAL, (-2.1, 0)),
            Body((10.2, 0.8), (0, 1.8), METAL),
        ],
    ),
    "selector": Footprint(
        pads=[Pad(1, -1.27, -1.27), Pad(2, 1.27, -1.27), Pad(3, -1.27, 1.27), Pad(4, 1.27, 1.27)],
        bodies=[Body((5.2, 5.2), (0, 9), BLACK)],  # with its jumpers on
        label_at=(0, 3.8),
    ),
    "capacitor": Footprint(
        pads=[Pad(1, -2.5, 0, 0.8), Pad(2, 2.5, 0, 0.8)],
        bodies=[Body((7.4, 2.6), (0, 7), "#d98a2b")],
        label_at=(-7.5, 0),
    ),
    "resistor": Footprint(
        pads=[Pad(1, -5.08, 0, 0.8), Pad(2, 5.08, 0, 0.8)],
        bodies=[Body((6.8, 2.4), (0, 2.6), "#d8b98a"), Body((10.2, 0.6), (0, 1.5), METAL)],
    ),
    "screw": Footprint(
        pads=[Pad(None, 0, 0, 3.2, 3.2)],
        bodies=[],
        openings={"screw": [(0, 0)]},
    ),
}
