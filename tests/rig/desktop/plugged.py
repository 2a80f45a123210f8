"""A board with stock MicroPython, plugged into a pty: the unix port, its REPL and littlefs.

The unix port exits where a board would reset, so a thread starts it again on the same flash. It
has a terminal of its own, which turns Ctrl-C into KeyboardInterrupt as a board's USB driver does.
"""

import json
import math
import os
import select
import subprocess
import termios
import threading
import tty

from tests.rig import micropython
from tests.rig.real import HEAP_CAP, image_of, mounted

_HARD_RESET = 3
_PICO = {"platform": "rp2", "_machine": "Raspberry Pi Pico with RP2040"}


class PluggedBoard:
    """Use it in a `with`. Keywords replace what `sys.implementation` and `sys.platform` say."""

    def __init__(self, folder, files=None, **about):
        self.image = folder / "flash"
        self.image.write_bytes(image_of(files or {}))
        self.carried = 0  # bytes, from the desktop to the board
        self.cut_after = math.inf  # then the cable is pulled, and the power goes with it
        self._about = json.dumps(_PICO | about)

    def __enter__(self):
        self._usb, self._usb_host = os.openpty()
        tty.setraw(self._usb_host)
        os.set_blocking(self._usb, False)
        self.device = os.ttyname(self._usb_host)
        self._unplugged = threading.Event()
        self._in_main = threading.Event()
        self._thread = threading.Thread(target=self._supervise)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._unplugged.set()
        self._thread.join()
        os.close(self._usb_host)

    def replug(self):
        """`device` may have another name afterwards."""
        self.__exit__()
        self.cut_after = math.inf
        self.__enter__()

    def await_restart(self):
        """What is typed while one interpreter gives way to the next would be lost."""
        assert self._in_main.wait(30)

    def files(self):
        filesystem = mounted(self.image.read_bytes())
        found = {}
        for folder, _, names in filesystem.walk("/"):
            for name in names:
                path = "/" + f"{folder}/{name}".lstrip("/")
                with filesystem.open(path, "rb") as file:
                    found[path] = file.read()
        return found

    def _supervise(self):
        start, typed = "main", b""
        while not self._unplugged.is_set():
            status, last_words = self._run(start, typed)
            if status == 0 and last_words.endswith(b"OK\r\n"):  # a soft reset in the raw REPL
                self._send(b"MPY: soft reboot\r\n")
                start, typed = "prompt", b"\x01"
            elif status in (0, _HARD_RESET):
                start, typed = "main", b""
            else:  # Ctrl-C came before the interpreter could catch it
                start, typed = "prompt", b""
        os.close(self._usb)

    def _run(self, start, typed):
        console, theirs = os.openpty()
        _pass_all_but_ctrl_c(theirs)
        os.write(console, typed)
        (self._in_main.set if start == "main" else self._in_main.clear)()
        script = micropython.DEVICE / "bare_board.py"
        command = [micropython.interpreter(), "-X", f"heapsize={2 * HEAP_CAP}", "-i", script]
        # A session's leader gets a controlling terminal by opening one by name.
        shell = ["/bin/sh", "-c", 'exec "$@" <"$0" >"$0" 2>&1', os.ttyname(theirs)]
        with subprocess.Popen(
            [*shell, *command, self.image, start, self._about], env={}, start_new_session=True
        ) as process:
            last_words = self._relay(console, process)
            process.kill()
        os.close(console)
        os.close(theirs)
        return process.returncode, last_words

    def _relay(self, console, process):
        last_words = b""
        while not self._unplugged.is_set():
            has_ended = process.poll() is not None
            ends = [console] if has_ended else [console, self._usb]
            ready = select.select(ends, [], [], 0.02)[0]
            if console in ready:
                last_words = last_words[-8:] + (data := os.read(console, 4096))
                self._send(data)
            elif has_ended:
                break
            if self._usb in ready:
                data = os.read(self._usb, 1024)
                self.carried += len(data)
                if self.carried > self.cut_after:
                    self._unplugged.set()
                else:
                    os.write(console, data)
        return last_words

    def _send(self, data):
        while data and not self._unplugged.is_set():
            if select.select([], [self._usb], [], 0.02)[1]:
                data = data[os.write(self._usb, data) :]


def _pass_all_but_ctrl_c(terminal):
    tty.setraw(terminal)
    modes = termios.tcgetattr(terminal)
    modes[tty.LFLAG] |= termios.ISIG | termios.NOFLSH
    modes[tty.CC][termios.VQUIT] = modes[tty.CC][termios.VSUSP] = 0
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
