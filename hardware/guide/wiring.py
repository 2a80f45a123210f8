"""The wiring picture: the Pico as it lies on a breadboard, and below it the three supplies."""

import schemdraw
from schemdraw import elements
from schemdraw.elements import Element2Term

from hardware.circuit.catalogue import CATALOGUE
from hardware.circuit.netlist import SUPPLIES, Branch, Component, Netlist, Wire
from hardware.guide.words import name_in_line, name_pins

ROW = 0.95
ROWS = 20
HALF_WIDTH = 2.6
REACH = 7.6  # from the Pico to the far end of a wire
COLOURS = {
    "socket": "#7a3fb0", "oled": "#1c62b8", "ring": "#1d7f4a", "knob": "#a8590a", "key": "#333333",
    "3V3": "#c06000", "VSYS": "#c8372d", "GND": "#111111",
}  # fmt: skip
UNUSED = "#9a9a9a"
SYMBOLS: dict[str, type[Element2Term]] = {
    "fuse": elements.Fuse,
    "100n": elements.Capacitor,
    "buffer": elements.RBox,
}


def wiring_svg(netlist: Netlist) -> bytes:
    # The margin is wide because schemdraw underestimates the width of text.
    drawing = schemdraw.Drawing(canvas="svg", font="DejaVu Sans", bgcolor="white", margin=3)
    wires = netlist.wires()
    _draw_pico(drawing, {wire.start.name: COLOURS[wire.end.part.kind_name] for wire in wires})
    for wire in wires:
        _draw_wire(drawing, wire)
    top = -(ROWS + 1.5) * ROW
    _draw_supply(drawing, netlist, "3V3", -13, top)
    _draw_supply(drawing, netlist, "VSYS", -13, top - 4.6 * ROW)
    _draw_supply(drawing, netlist, "GND", 1, top)
    return drawing.get_imagedata("svg")


def _header(number: int) -> tuple[int, float]:
    """The side (-1 for left) and height of a Pico pin."""
    return (-1, -(number - 1) * ROW) if number <= ROWS else (1, -(2 * ROWS - number) * ROW)


def _draw_pico(drawing: schemdraw.Drawing, gpio_colours: dict[str, str]) -> None:
    board = elements.Rect((-HALF_WIDTH, ROW), (HALF_WIDTH, -ROWS * ROW), fill="#e6f2ea")
    drawing.add(board.at((0, 0)).theta(0))
    drawing.add(elements.Rect((-0.8, 0.4), (0.8, 1.5), fill="#c4c7cc").at((0, 0)).theta(0))
    _write(drawing, "USB", 0, 0.95, 0)
    colours = COLOURS | gpio_colours
    for number, name in enumerate(CATALOGUE["pico"].pins, start=1):
        side, y = _header(number)
        colour = colours.get(name, UNUSED)
        drawing.add(elements.Dot(color=colour).at((side * HALF_WIDTH, y)))
        label = f"{number} {name}" if side < 0 else f"{name} {number}"
        _write(drawing, label, side * (HALF_WIDTH - 0.25), y, -side, colour)


def _draw_wire(drawing: schemdraw.Drawing, wire: Wire) -> None:
    side, y = _header(wire.start.number)
    colour = COLOURS[wire.end.part.kind_name]
    start, end = side * HALF_WIDTH, side * (HALF_WIDTH + REACH)
    label = name_pins([wire.end])
    if wire.end.part.kind_name == "key":
        drawing.add(
            elements.Button(color=colour).endpoints((min(start, end), y), (max(start, end), y))
        )
        label = f"{label} to GND"
    else:
        _draw_run(drawing, wire.through, start, end, y, colour)
    _write(drawing, label, end + side * 0.2, y, side, colour)


def _draw_supply(
    drawing: schemdraw.Drawing, netlist: Netlist, supply: str, x: float, top: float
) -> None:
    colour = COLOURS[supply]
    branches = [branch for branch in netlist.branches(supply) if _is_new(branch, supply)]
    _write(drawing, f"Pico {supply}", x, top, 0, colour)
    rows = [top - (row + 1) * ROW for row in range(len(branches))]
    drawing.add(elements.Line(color=colour).endpoints((x, top - 0.35), (x, rows[-1])))
    for y, branch in zip(rows, branches, strict=True):
        _draw_run(drawing, (branch.through,) if branch.through else (), x, x + 3.5, y, colour)
        _write(drawing, _name_ends(netlist, branch), x + 3.7, y, 1, colour)


def _is_new(branch: Branch, supply: str) -> bool:
    """The keys are drawn with the Pico, and the capacitor with VSYS."""
    return supply != "GND" or not (branch.through or branch.ends[0].part.kind_name == "key")


def _name_ends(netlist: Netlist, branch: Branch) -> str:
    if branch.through is None:
        return name_pins(branch.ends)
    net = netlist.net_of[branch.ends[0]]
    if net in SUPPLIES:
        return net
    return " and ".join(name_pins([pin]) for pin in branch.ends if not pin.part.kind.through)


def _draw_run(
    drawing: schemdraw.Drawing,
    parts: tuple[Component, ...],
    start: float,
    end: float,
    y: float,
    colour: str,
) -> None:
    if not parts:
        drawing.add(elements.Line(color=colour).endpoints((start, y), (end, y)))
    for index, part in enumerate(parts):
        left, right = sorted(start + (end - start) * (index + step) / len(parts) for step in (0, 1))
        symbol = SYMBOLS.get(part.kind_name, elements.Resistor)
        drawing.add(symbol(color=colour).endpoints((left, y), (right, y)))
        middle = (left + right) / 2
        if part.kind_name == "buffer":
            _write(drawing, name_in_line(part), middle, y + 0.5, 0, colour, size=9)
        else:  # beside the symbol, clear of the row above
            _write(drawing, name_in_line(part), middle + 0.6, y + 0.25, 1, colour, size=9)


def _write(
    drawing: schemdraw.Drawing,
    words: str,
    x: float,
    y: float,
    towards: int,
    colour: str = "black",
    size: int = 12,
) -> None:
    label = elements.Label().at((x, y - size / 90)).theta(0)
    label.label(
        words,
        halign="left" if towards > 0 else "right" if towards < 0 else "center",
        valign="base",
        ofst=(0, 0),
        color=colour,
        fontsize=size,
    )
    drawing.add(label)
