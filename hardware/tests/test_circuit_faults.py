"""Each fault is planted in the real circuit, and the ERC must name it."""

import pytest
from skidl import Part

from handheld.boards import pico as table
from hardware.circuit.design import Handheld
from hardware.circuit.erc import erc_faults


@pytest.fixture
def handheld() -> Handheld:
    handheld = Handheld()
    assert erc_faults(handheld.circuit) == []
    return handheld


def level_shifter(handheld: Handheld) -> Part:
    return next(part for part in handheld.circuit.parts if part.name == "buffer")


def test_a_floating_input(handheld: Handheld) -> None:
    level_shifter(handheld)["1A"].disconnect()
    assert any("Unconnected pin" in fault for fault in erc_faults(handheld.circuit))


def test_an_output_shorted_to_a_supply(handheld: Handheld) -> None:
    output = level_shifter(handheld)["1Y"]
    output.disconnect()
    handheld.v3v3 += output
    assert any("Pin conflict" in fault for fault in erc_faults(handheld.circuit))


@pytest.mark.parametrize("gpio", [table.KEYS["ok"], 25], ids=["taken", "not on the headers"])
def test_a_pin_table_with_an_impossible_pin(monkeypatch: pytest.MonkeyPatch, gpio: int) -> None:
    monkeypatch.setattr(table, "RING_PIN", gpio)
    with pytest.raises(ValueError, match=f"GP{gpio} "):
        Handheld()
