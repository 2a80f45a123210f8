"""Everything about a handheld that a glance or a laptop could take in."""

from tablecore.protocol import frames
from tests.rig import pace


class Observer:
    def __init__(self, player, at):
        """Waits until the time `at`, so that two runs go on in step however long each dialled."""
        assert not pace.skips_idle_time, "use the fixture every_pass"
        assert player.board.now < at
        player.wait(at - player.board.now)
        self._player = player
        self._seen = {"screen": [], "leds": [], "flash": [], "usb": []}

    def begin(self):
        """From now on, look after every pass of the firmware's loop, and keep asking over USB."""
        unit, board = self._player.unit, self._player.board
        step, passes = unit.step, iter(range(10**9))
        journal = self._player.node.shelf.journal.id
        questions = (["hello"], ["have", journal, 0, 0], ["doctor", 0], ["doctor", frames.CHUNK])

        def step_and_look():
            number = next(passes)
            if number % 50 == 0:
                board.usb_in += frames.encode(questions[number // 50 % len(questions)])
            step()
            self._note("screen", (board.display.pixels(), board.display.contrast))
            self._note("leds", board.strip)
            self._note("flash", dict(board.flash.files))
            self._note("usb", bytes(board.usb_out))
            board.usb_out.clear()

        unit.step = step_and_look

    def seen(self):
        return self._seen

    def _note(self, channel, value):
        if value and self._seen[channel][-1:] != [value]:
            self._seen[channel].append(value)
