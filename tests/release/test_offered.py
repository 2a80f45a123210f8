"""Today's code offers everything that the release did. It may offer more."""

import json

import pytest

from tests.release import interfaces
from tests.release.record import OFFERED


def released(name):
    return json.loads((OFFERED / f"{name}.json").read_text())


def broken(was, now, path=""):
    """A dict may gain keys and a list may grow at its end, but nothing more may be required."""
    if type(was) is not type(now) or not isinstance(was, dict | list):
        same = type(was) is type(now) and was == now
        return [] if same else [f"{path} was {was!r}, and is {now!r}"]
    if path.endswith("/required"):
        return [f"{path} has gained {each}" for each in now if each not in was]
    if isinstance(was, list):
        was, now = dict(enumerate(was)), dict(enumerate(now))
    gone = [f"{path}/{key} is gone" for key in was if key not in now]
    kept = [key for key in was if key in now]
    return gone + [fault for key in kept for fault in broken(was[key], now[key], f"{path}/{key}")]


@pytest.mark.parametrize("interface", interfaces.PROBES)
def test_an_interface_holds(interface, tmp_path):
    faults = broken(released(interface), interfaces.PROBES[interface](tmp_path))
    assert not faults, "\n".join(faults)
