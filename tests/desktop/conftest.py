import pytest

from tabledial.archive import Archive


@pytest.fixture
def archive(tmp_path):
    with Archive(tmp_path) as archive:
        yield archive
