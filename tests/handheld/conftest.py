import pytest

from tests.rig.player import Player


@pytest.fixture
def player():
    """At the home screen, with the ready-made party."""
    return Player().start()
