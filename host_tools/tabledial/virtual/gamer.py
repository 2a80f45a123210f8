"""A player who knows the game: whole moves, made of key presses and turns of the knob."""

from typing import Self

from tabledial.virtual.hands import Hands

HUMOUR_KEYS = ("blood", "sweat", "tears")

Bid = int | dict[str, int]


class Gamer(Hands):
    """The moves of Blood, Sweat & Tears, on any board."""

    def start(self) -> Self:
        """From first power-on to the ready-made party."""
        self.expect("ready-made")
        self.press("ok")
        self.expect("Ada")
        self.inputs = 0
        return self

    def menu(self, *labels: str) -> None:
        self.press("ok")
        self.choose(*labels)

    def challenge(self, who: str, humour: str, rival: str, answer: str) -> None:
        self.point_at(who)
        self.press(humour)
        self.spin_until(lambda: self.lines()[2].startswith(rival), way=-1)
        self.press(answer)

    def start_bidding(self) -> None:
        """From the terms. Whoever is asked means no Wound."""
        self.press("ok")
        while "Something else" in self.screen():
            self.choose("Something else")

    def act_alone(self, who: str, humour: str, cost: int) -> None:
        self.point_at(who)
        self.press(humour)
        self.turn(cost + 1)
        self.press("ok")

    def seal(self, bid: Bid) -> None:
        """A number for initiative, or such as {"blood": 4, "sweat": 1} for the goal."""
        if isinstance(bid, int):
            self.dial(bid)
        else:
            for humour, points in bid.items():
                if "▶" + humour.title() not in self.lines()[1]:
                    self.press(humour)
                self.dial(points, HUMOUR_KEYS.index(humour))
        if self.lines()[7].startswith("hold"):
            self.hold()
        else:
            self.press("ok")

    def bid_round(self, first: Bid, second: Bid) -> None:
        """Passed around, from the cover screen to the totals."""
        for bid in (first, second):
            self.press("ok")
            self.seal(bid)
        self.press("ok")
        self.await_totals()

    def await_totals(self) -> None:
        self.expect("Back:undo", "✓")
        self.wait(300)
