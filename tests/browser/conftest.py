import os

import pytest
from playwright.sync_api import expect

from tests.rig.desktop import pages


# Playwright keeps an event loop running, which would be in the way of other modules' own.
@pytest.fixture(scope="module")
def browser():
    if not pages.CHROMIUM:
        reason = "The browser tests need chromium on PATH, and there is none."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with pages.chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """Fails its test if a script breaks, or if anything is fetched from another computer."""
    expect.set_options(timeout=pages.PATIENCE * 1000)
    opened = browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
    faults, addresses = [], []
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("request", lambda request: addresses.append(request.url))
    yield opened
    opened.close()
    assert faults == []
    assert [url for url in addresses if not url.startswith("http://127.0.0.1:")] == []
