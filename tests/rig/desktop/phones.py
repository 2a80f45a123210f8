"""`play --phones` on loopback, and phone-sized touch browsers to play it with."""

import contextlib
import math
import subprocess
from typing import NamedTuple

from handheld.ui.widgets import REACTION_MS
from tests.rig.desktop.pages import Visitor, started

LISTEN = "127.0.0.2"
UPRIGHT = {"width": 390, "height": 664}  # what Safari leaves of an iPhone 14
_DEGREES_A_CLICK = 18
DEAF_MS = REACTION_MS + 450  # a screen that another's play has brought up drops input at first
_LABELS = {"ok": "OK"}


class Hosting(NamedTuple):
    page: str
    link: str
    program: subprocess.Popen


@contextlib.contextmanager
def hosting(folder, *arguments):
    words = ("play", "--phones", "--listen", LISTEN, "--no-browser", *arguments)
    with started(folder, *words) as (program, page):
        yield Hosting(page, program.stdout.readline().strip(), program)


def new_phone(browser, **options):
    """Each has cookies of its own."""
    touch = {"viewport": UPRIGHT, "is_mobile": True, "has_touch": True, "reduced_motion": "reduce"}
    return browser.new_context(**touch | options).new_page()


class Thumbs(Visitor):
    """Plays a phone by touch alone."""

    def __init__(self, page):
        super().__init__(page)
        self._screen = page.context.new_cdp_session(page)

    def join(self, link, name):
        self.page.goto(link)
        self.tap(name)
        self.page.locator(".name", has_text=name).wait_for()
        self.expect("▶" + name)
        return self

    def tap(self, label):
        self.page.get_by_role("button", name=label, exact=True).tap()

    def press(self, *keys):
        for key in keys:
            with self._answered():
                self.tap(_LABELS.get(key, key.title()))
            self._settle()

    def dial(self, value, wheel=0):
        self.wait(DEAF_MS)
        super().dial(value, wheel)

    def hold(self, key="ok", until=""):
        with self._answered():
            self.touch("touchStart", self.on_key(_LABELS.get(key, key.title())))
        self.expect(until)
        self.touch("touchEnd")
        self._settle()

    def turn(self, clicks):
        """A thumb goes round the knob."""
        with self._answered(or_after=2):
            self.touch("touchStart", self.on_knob(0))
            for turned in [*range(3, abs(clicks), 3), abs(clicks)]:
                self.touch("touchMove", self.on_knob(math.copysign(turned + 0.4, clicks)))
            self.touch("touchEnd")

    def on_key(self, label):
        box = self.page.get_by_role("button", name=label, exact=True).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def on_knob(self, clicks):
        box = self.page.locator(".dial").bounding_box()
        radius, angle = box["width"] / 2, math.radians(clicks * _DEGREES_A_CLICK)
        x, y = radius * (1 + 0.7 * math.cos(angle)), radius * (1 + 0.7 * math.sin(angle))
        return {"x": box["x"] + x, "y": box["y"] + y}

    def touch(self, kind, *points):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def _take_up(self):
        """A phone has one handheld."""
