"""An opposed action in Firefox and in WebKit. `make engines` runs this, and says what it needs."""

import asyncio
import contextlib
import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.ui import WebDriverWait

from tests.rig import conda
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.pages import PATIENCE
from tests.rig.desktop.phones import hosting

BUTTON = """const [group, name] = arguments;
const front = [...document.querySelectorAll("dialog")].at(-1) ?? document;
const place = group ? front.querySelector(`[role=group][aria-label^="${group}"]`) : front;
const found = place?.querySelector(`button[aria-label="${name}"]:enabled:not([aria-disabled])`);
found?.scrollIntoView({ block: "center" });
return found"""


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    service = webdriver.FirefoxService(str(conda.program("geckodriver", "0.36")))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    """It has no headless mode, and so gets a screen of its own."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def wait(driver, condition):
    passing = StaleElementReferenceException, ElementClickInterceptedException
    return WebDriverWait(driver, PATIENCE, 0.05, passing).until(condition)


def tap(driver, *labels):
    for label in labels:
        group, _, name = label.rpartition("/")

        def click(_, group=group, name=name):
            button = driver.execute_script(BUTTON, group, name)
            return button and button.click() is None

        wait(driver, click)


def sees(driver, text):
    wait(driver, lambda _: text in driver.execute_script("return document.body.innerText"))


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_an_opposed_action(engine, tmp_path):
    async def others(session):
        """Bo and the Host, with no browser."""
        bo = await Caller(session, table.link).sit(table.link, "Bo")
        host = await Caller(session, table.page).open("/host/live")
        ada = asyncio.create_task(asyncio.to_thread(plays_ada))
        await bo.tap("Technique 3")
        await host.tap("Start bidding")
        await bo.tap("Seal", bid1=2)
        await bo.until(lambda: "wins initiative" in bo.view["result"]["headline"])
        await bo.tap("Seal", bid1=4)
        await ada

    def plays_ada():
        tap(driver, "Challenge", "Power 3", "Bo", "Blood/3")
        sees(driver, "Bid 3 Blood: 3 +3 suits +3 Supremacy = 9.")
        tap(driver, "Seal")
        sees(driver, "Bidding for the goal")
        tap(driver, "Blood/2", "Tears/2", "Seal")
        sees(driver, "Ada achieves the goal, 9 to 8.")
        sees(driver, "Bo now has 1 Wound.")

    with hosting(tmp_path) as table, engine() as driver:
        driver.set_window_size(500, 800)
        driver.get(table.link)
        tap(driver, "Ada")
        call(others)
        assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
        driver.get(table.page)
        tap(driver, "Undo", "Undo the whole action")
        sees(driver, "Undone")
