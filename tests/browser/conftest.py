import asyncio
import os

import pytest
from playwright.sync_api import expect

from tests.rig.desktop import pages
from tests.rig.desktop.watched import watched
from tests.rig.player import Player


@pytest.fixture(scope="session")
def chromium():
    if not pages.CHROMIUM:
        reason = "The browser tests need chromium on PATH, and there is none."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with pages.chromium() as launched:
        loop = asyncio.get_running_loop()
        yield launched, loop
        asyncio._set_running_loop(loop)


@pytest.fixture
def browser(chromium):
    """Playwright marks its event loop as running, which would be in the way of other tests' own."""
    launched, loop = chromium
    asyncio._set_running_loop(loop)
    yield launched
    asyncio._set_running_loop(None)


@pytest.fixture
def page(browser):
    """Fails its test if a script breaks, or if anything is fetched from another computer."""
    expect.set_options(timeout=pages.PATIENCE * 1000)
    opened = browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
    opened.set_default_timeout(pages.PATIENCE * 1000)
    faults, addresses = [], []
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("request", lambda request: addresses.append(request.url))
    yield opened
    opened.close()
    assert faults == []
    assert [url for url in addresses if not url.startswith("http://127.0.0.1:")] == []


@pytest.fixture
def bench(page, tmp_path):
    """The table page is open, for a handheld with the ready-made party."""
    with watched(page, tmp_path, Player().start()) as bench:
        yield bench
