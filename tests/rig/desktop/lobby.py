"""A table of phones with no network, in simulated time."""

from tabledial.phones.lobby import Lobby
from tabledial.virtual.demo import seat_the_party
from tabledial.virtual.gamer import Gamer
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.star import Star

_TICK_MS = 8


class Evening:
    def __init__(self, folder, flash=None):
        self.flash = flash or Filesystem()
        if not flash:
            seat_the_party(self.flash)
        self.star = Star(self.flash)
        self.lobby = Lobby(self.star, folder / "phones.json")
        self.host = Gamer(self.star.hub.board, self.run_until)
        self._now = self.star.hub.board.now

    @property
    def keeper(self):
        return self.star.hub.node()

    def run_until(self, moment):
        while self._now < moment:
            self._now += _TICK_MS
            self.star.advance(self._now)
            self.lobby.review()

    def arrange(self, *command):
        assert self.keeper.submit(self.keeper.next_sender(), list(command)) == ""
        self.host.wait(1000)

    def join(self, name=None):
        guest = Guest(self, self.lobby.join())
        if name:
            guest.pick(name)
        guest.wait(800)
        return guest


class Guest(Gamer):
    """Whoever holds one phone."""

    def __init__(self, evening, secret):
        self.inputs = 0
        self.secret = secret
        self.lobby = evening.lobby
        self.phone = evening.lobby.phone_with(secret)
        self._run_until = evening.run_until
        self.phone.arrive()

    @property
    def board(self):
        return self.phone.spoke.unit.board

    def pick(self, name):
        self.lobby.pick(self.phone, self.lobby.seats.named(name))
        self.wait(800)

    def request(self):
        """The tag and words of what it waits for the Host to allow."""
        waiting = self.lobby.star.hub.node().requests()
        return next((each for each in waiting if self.phone.has_sent(each[0])), (None, None))

    def asks(self):
        return self.request()[1]

    def is_answered(self, is_allowed):
        self.lobby.review()
        self.lobby.answer(self.request()[0], is_allowed)
        self._run_until(self.lobby.star.hub.board.now + 1000)
