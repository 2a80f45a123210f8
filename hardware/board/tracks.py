"""Every track. Ground needs none: it is poured on both sides.

A track runs through its stops, each a pad ("R1.2"), a point, or PICO for whichever of the
Pico's pads is on that net. From one stop to the next it goes straight, then at 45 degrees.
"""

from typing import NamedTuple

from hardware.board.shapes import Point

PICO = "U1"
FRONT, BACK = "F.Cu", "B.Cu"
SIGNAL, POWER = 0.3, 0.5  # 0.5 mm is the widest that passes between two header pins


class Track(NamedTuple):
    net: str
    layer: str
    stops: list[str | Point]
    width: float = SIGNAL


TRACKS = [
    # Power
    Track("3V3", FRONT, [PICO, (32, 14), (28, 23.46), (-9.08, 22), "R6.1", "R5.1", "JP1.2"], POWER),
    Track("VSYS", BACK, [PICO, (30, 7), (26, 23.46), (-21.2, 23.46), "F1.2"], POWER),
    Track("VSYS", BACK, [(-22.15, 23.46), "C1.2", "U2.14"], POWER),
    Track("VSYS", BACK, [(-21.2, 23.46), (-11, 90.65), "D1.3"], POWER),
    Track("LINK_5V", FRONT, ["J1.3", (-3, 4.8), (7, 6.8), "J2.3"], POWER),
    Track("LINK_5V", BACK, ["J1.3", (-7, 11.5), (-35.55, 15), "F1.1"], POWER),
    # Links
    Track("IN_TX", FRONT, [PICO, (19, 2.8), "R1.2"]),
    Track("IN_RX", FRONT, [PICO, (19.7, 5.4), "R2.2"]),
    Track("OUT_TX", FRONT, [PICO, (18.18, 17.5), "R3.2"]),
    Track("OUT_RX", FRONT, [PICO, (17.72, 20.5), "R4.2"]),
    Track("IN_TX_CABLE", FRONT, ["R1.1", (-7, 9.5), "J1.2"]),
    Track("IN_RX_CABLE", FRONT, ["R2.1", (1.08, 14.5), (-9, 10.5), "J1.1"]),
    Track("IN_RX_CABLE", FRONT, [(1.08, 14.5), "R5.2"]),
    Track("OUT_TX_CABLE", BACK, ["R3.1", (3, 13.58), "J2.1"]),
    Track("OUT_RX_CABLE", BACK, ["R6.2", "R4.1", (9, 18.42), (7.7, 9.5), (5, 8.5), "J2.2"]),
    # Display
    Track("SDA", FRONT, [PICO, "DS1.4"]),
    Track("SCL", FRONT, [PICO, "DS1.3"]),
    Track("OLED_SUPPLY1", FRONT, ["JP1.4", (-15, 26), "DS1.1"], POWER),
    Track("OLED_SUPPLY2", FRONT, ["JP1.1", (-22, 18.7), (-19, 28.2), "DS1.2"], POWER),
    # Ring
    Track("RING_3V3", FRONT, [PICO, "U2.12"]),
    Track("RING_5V", FRONT, ["U2.11", (-26.08, 38.5), "R7.1"]),
    Track("RING_IN", BACK, ["R7.2", "D1.1"]),
    # Knob
    Track("KNOB_A", FRONT, [PICO, (8, 55.13), "SW7.1"]),
    Track("KNOB_B", FRONT, [PICO, (-2.5, 55.09), "SW7.3"]),
    Track("KNOB_PUSH", FRONT, [PICO, (36.52, 52.5), (19, 55), (13, 81), "SW7.4"]),
    # Keys
    Track("KEY_BLOOD", FRONT, [PICO, (-19.5, 56.5), "SW1.1", "SW1.3"]),
    Track("KEY_SWEAT", FRONT, [PICO, (-20.5, 59), "SW2.1", "SW2.3"]),
    Track("KEY_TEARS", FRONT, [PICO, (-19.5, 59.5), "SW3.1", "SW3.3"]),
    Track("KEY_BACK", BACK, [PICO, (36.25, 50.23), "SW4.1"]),
    Track("KEY_BACK", FRONT, ["SW4.1", "SW4.3"]),
    Track("KEY_ROLL", BACK, [PICO, (33, 45), "SW5.1"]),
    Track("KEY_ROLL", FRONT, ["SW5.1", "SW5.3"]),
    Track("KEY_OK", BACK, [PICO, (27, 45), "SW6.3", "SW6.1"]),
]

# Vias that tie the two ground pours together where no ground pin does.
STITCHES: list[Point] = [
    (-39, 3), (-24, 5), (-12, 13), (-38, 49), (-16, 31), (0, 32.3), (12, 32.3), (-12, 41),
    (10, 45), (0, 48), (14, 58), (-10, 56), (-16, 80), (30, 30), (0, 93), (-39, 97), (39, 97),
]  # fmt: skip
