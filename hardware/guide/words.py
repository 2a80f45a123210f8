"""How the guide names parts and pins to someone holding a jumper wire."""

from hardware.circuit.netlist import Component, Terminal

PASSIVES = {"330": "330 Ω", "1k": "1 kΩ", "10k": "10 kΩ", "100n": "100 nF", "fuse": "0.75 A"}
KNOB_PINS = {"C": "C (middle)", "PUSH": "push", "PUSH_RETURN": "push's other leg", "FRAME": "frame"}


def name_pins(pins: list[Terminal]) -> str:
    """The pins are all of one part."""
    part = pins[0].part
    numbers = ("pins " if len(pins) > 1 else "pin ") + ", ".join(str(pin.number) for pin in pins)
    match part.kind_name:
        case "key":
            return f"{part.value} key"
        case "socket":
            return f"{part.value} socket {numbers}"
        case "buffer":
            return f"{part.value} {numbers}"
        case "selector":  # a breadboard needs none: the module is wired by its own labels
            return "OLED VCC" if pins[0].name == "3V3" else "OLED GND"
        case _:
            return f"{part.value} " + ", ".join(KNOB_PINS.get(pin.name, pin.name) for pin in pins)


def name_in_line(part: Component) -> str:
    if part.kind_name in PASSIVES:
        return PASSIVES[part.kind_name]
    ((enters, leaves),) = part.kind.through.items()
    return f"{part.value} pin {part.kind.number(enters)} to {part.kind.number(leaves)}"
