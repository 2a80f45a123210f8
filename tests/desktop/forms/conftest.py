import pytest

from tests.rig.desktop.lobby import Evening


@pytest.fixture
def evening(tmp_path):
    return Evening(tmp_path)


@pytest.fixture
def host(evening):
    return evening.host


@pytest.fixture
def ada(evening):
    return evening.join("Ada")


@pytest.fixture
def bo(evening):
    return evening.join("Bo")
