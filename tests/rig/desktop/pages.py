"""The desktop's long-running commands as programs, and a browser to use their pages."""

import contextlib
import math
import shutil
import signal
import subprocess
import sys
import time

from playwright.sync_api import expect, sync_playwright

from tabledial.virtual import reading
from tabledial.virtual.gamer import Gamer

PATIENCE = 30  # seconds; nothing waits this long unless it has failed
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the quickest first
CHROMIUM = next(filter(None, map(shutil.which, _CHROMIUMS)), None)

_KEYS = {"blood": "b", "sweat": "s", "tears": "t", "roll": "r", "ok": "Enter", "back": "Escape"}
_DEAF_MS = 350  # the firmware drops input for a moment after a seal or a reveal
_RARER = (
    "Note",
    "Goal",
    "Add a character",
    "Bring back",
    "Band mooks",
    "Counters",
    "Scene and rules",
    "New evening",
)
_IS_BEHIND = 'before => ![before, null].includes(document.querySelector("dialog:last-of-type"))'
_OVERHEAR = """window.heard = [];
EventSource = class extends EventSource {
    constructor(path) {
        super(path);
        this.addEventListener("message", ({ data }) => heard.push(data));
    }
};"""
_PIXELS = """index => {
    const canvas = document.querySelectorAll("canvas")[index];
    if (!canvas) return "00".repeat(1024);
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const scale = width / 128, bytes = Array(1024).fill(0);
    for (let y = 0; y < 64; y++)
        for (let x = 0; x < 128; x++)
            if (data[4 * scale * (y * width + x) + 3]) bytes[128 * (y >> 3) + x] |= 1 << y % 8;
    return bytes.map(byte => byte.toString(16).padStart(2, "0")).join("");
}"""


@contextlib.contextmanager
def running(folder, *arguments):
    """Yields the command's first line."""
    with started(folder, *arguments) as (_, address):
        yield address


@contextlib.contextmanager
def started(folder, *arguments):
    """Yields the program and its first line. It is ended with Ctrl-C, which must be a clean end."""
    command = [sys.executable, "-m", "tabledial", "--data", folder, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell leaves Ctrl-C ignored in whatever it starts in the background.
    listen = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, encoding="utf-8", **pipes, **listen) as program:
        try:
            address = program.stdout.readline().strip()
            assert address, program.stderr.read()
            yield program, address
            program.send_signal(signal.SIGINT)
            errors = program.communicate(timeout=PATIENCE)[1]
            assert (program.returncode, "Traceback" in errors) == (0, False), errors
        finally:
            program.kill()


def playing(folder, handhelds=1, port=0):
    return running(folder, "play", "--no-browser", "--handhelds", handhelds, "--port", port)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


def fill(dialog, **fields):
    for label, value in fields.items():
        control = dialog.get_by_label(label, exact=True)
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(str(value))


def press(within, button):
    within.get_by_role("button", name=button, exact=True).click()
    return within


def opened(page, *buttons):
    """The dialog that those lead to. The first may be under More, or be "Edit" and a name."""
    first, *rest = buttons
    if first.startswith("Edit "):
        rest = [first.removeprefix("Edit "), "Edit", *rest]
    else:
        rest = ["More"] * (first in _RARER) + [first, *rest]
    for button in rest:
        front = page.locator("body:not(:has(dialog)), dialog:last-of-type")
        before = front.element_handle()
        press(front, button)
        page.wait_for_function(_IS_BEHIND, arg=before)
    return page.get_by_role("dialog").last


def edit(page, opener, button, **fields):
    """Fill in one of the Host's dialogs, and return it."""
    dialog = opened(page, opener)
    fill(dialog, **fields)
    return press(dialog, button)


def done(dialog):
    expect(dialog).to_have_count(0)


class Visitor(Gamer):
    """Plays one handheld of the page by keyboard, and reads it from the pixels of its canvas."""

    def __init__(self, page, number=1):
        self.inputs = 0
        self.page = page
        self._index = number - 1
        self.element = page.get_by_role("region", name=f"Handheld {number}")

    def wait(self, ms):
        self.page.wait_for_timeout(ms)

    def lines(self):
        return reading.read(bytes.fromhex(self.page.evaluate(_PIXELS, self._index)))

    def expect(self, *texts):
        self.until(lambda: all(text in self.screen() for text in texts))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Still on this screen:\n{self.screen()}"
            self.wait(30)

    def press(self, *keys):
        for key in keys:
            with self._answered():
                self.page.keyboard.press(_KEYS[key])
            self._settle()

    def hold(self, key="ok", until=""):
        """A Humour key first acts as a tap, so it is held `until` some words show."""
        with self._answered():
            self.page.keyboard.down(_KEYS[key])
        self.expect(until)
        self.page.keyboard.up(_KEYS[key])
        self._settle()

    def seal(self, bid):
        self.expect("Back:pause")
        self.wait(_DEAF_MS)  # a screen that another's play has brought up
        super().seal(bid)
        self.wait(_DEAF_MS)

    def turn(self, clicks):
        with self._answered(or_after=2):  # a dial's first click may land where it stood
            for _ in range(abs(clicks)):
                self.page.keyboard.press("ArrowRight" if clicks > 0 else "ArrowLeft")

    def dial(self, value, wheel=0):
        def shown():
            return self.lines()[2].split()[wheel]

        self.turn(1)
        self.until(lambda: shown().isdigit())
        if clicks := value - int(shown()):
            self.turn(clicks)
        self.until(lambda: shown() == str(value))

    def await_totals(self):
        self.expect("Back:undo", "✓")
        self.wait(_DEAF_MS)

    def flip(self, switch):
        self.element.get_by_role("switch", name=switch).click()

    @contextlib.contextmanager
    def _answered(self, or_after=math.inf):
        before, give_up = self.screen(), time.monotonic() + or_after
        self._take_up()
        yield
        self.until(lambda: self.screen() != before or time.monotonic() > give_up)

    def _take_up(self):
        self.page.keyboard.press(str(self._index + 1))

    def _settle(self):
        """The screen's words are spoken once it stands still."""
        spoken = self.element.locator("[aria-live]")
        self.until(lambda: spoken.text_content() == "\n".join(filter(None, self.lines())))


def overheard(page):
    """Before the page is opened. Returns a function for each message on its line so far."""
    page.add_init_script(_OVERHEAR)
    return lambda: [each for each in page.evaluate("heard") if each != "{}"]
