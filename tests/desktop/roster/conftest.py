import pytest

from tests.rig.desktop.desk import plug_in
from tests.rig.player import Player


@pytest.fixture
def player(monkeypatch):
    """With the ready-made party, and plugged in."""
    player = Player().start()
    plug_in(monkeypatch, handheld=player)
    return player
