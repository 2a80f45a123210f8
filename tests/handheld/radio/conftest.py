import pytest

from tests.rig.network.airwaves import Room


@pytest.fixture
def room():
    return Room()
