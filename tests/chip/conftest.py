import pytest

from tests.rig.chip import images

_NO_IMAGE = pytest.mark.skip(reason="set UF2 to the paths of MicroPython images for the RP2040")


@pytest.fixture(
    params=[pytest.param(image, id=image.stem) for image in images()]
    or [pytest.param(None, marks=_NO_IMAGE)]
)
def image(request):
    return request.param
