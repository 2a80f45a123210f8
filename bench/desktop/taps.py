"""How many real taps the commonest things take, from a phone's home. Each is seen to be done."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bench import Figure, judged, left_out
from tests.rig.desktop import pages
from tests.rig.desktop.phones import Thumbs, hosting, new_phone


class _Tally:
    def __init__(self) -> None:
        self.figures: list[Figure] = []

    @contextmanager
    def of(self, what: str, most: int, *people: Any) -> Iterator[None]:
        before = sum(each.taps for each in people)
        yield
        taps = sum(each.taps for each in people) - before
        self.figures.append(judged(f"Taps: {what}", str(taps), str(most), taps <= most))


def measure() -> Iterator[Figure]:
    if not pages.CHROMIUM:
        yield left_out("Taps", "no chromium on PATH")
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        hosting(folder) as table,
        pages.chromium() as browser,
    ):
        laptop = Thumbs(browser.new_page(), clicks=True)
        laptop.page.goto(table.page)
        ada, bo, yu, host = (Thumbs(new_phone(browser)) for _ in range(4))
        ada.join(table.link, "Ada")
        bo.join(table.link, "Bo")
        for each in (yu, host):
            each.page.goto(table.link)
        host.tap("I am the Host")
        laptop.tap("Allow")
        tally = _Tally()
        _opposed(tally, ada, bo, host)
        _alone(tally, yu)
        _hosting(tally, ada, host)
    yield from tally.figures


def _opposed(tally: _Tally, ada: Any, bo: Any, host: Any) -> None:
    """Ada takes an Approach that is not her best, and mixes her goal bid, which is the dearest."""
    with tally.of("a whole opposed action, for all three people", 14, ada, bo, host):
        with tally.of("a challenge", 3, ada):
            ada.tap("Challenge", "Technique 2", "Bo")
            bo.sees("Ada challenges you")
        with tally.of("answering one", 1, bo):
            bo.tap("Cunning 2")
            host.sees("Bo · Cunning")
        host.tap("Start bidding")
        with tally.of("an initiative bid, sealed", 2, ada):
            ada.tap("Sweat/7", "Seal")
            ada.sees("Take it back")
        bo.tap("Tears/2", "Seal")
        bo.sees("bids 7 Sweat")
        with tally.of("a goal bid of one Humour", 2, bo):
            bo.tap("Blood/5", "Seal")
            bo.sees("Take it back")
        ada.tap("Sweat/2", "Blood/3", "Seal")
        ada.sees("Ada achieves the goal, 7 to 5.")
    ada.tap("Challenge", "Bo")
    bo.tap("Power 1")
    host.tap("Start bidding")
    for each in (ada, bo):
        each.tap("Seal")
    bo.sees("Bidding for the goal")
    bo.tap("Seal")
    with tally.of("a goal bid of all three Humours", 4, ada):
        ada.tap("Blood/1", "Sweat/1", "Tears/1", "Seal")
        ada.sees("bids 1 Blood, 1 Sweat and 1 Tears")


def _alone(tally: _Tally, yu: Any) -> None:
    with tally.of("a new character with ratings and a weapon, besides the name", 5, yu):
        yu.tap("Make a character")
        yu.type("Name", "Yu")
        yu.tap("Cunning/3", "Power/2", "Weapon/Tricky", "Play them")
        yu.sees("Cunning 3", "Power 2", "Challenge")
    with tally.of("2d6+2", 4, yu):
        yu.tap("Roll dice", "Add/+2", "Roll")
        yu.sees("Yu's 2d6+2 rolls")
    with tally.of("one's own sheet", 1, yu):
        yu.tap("Your sheet")
        yu.sees("tricky weapon")
    yu.tap("Edit")
    yu.type("Saved rolls, up to 6, one a line", "Knife: d4")
    yu.tap("Save")
    with tally.of("a saved roll", 1, yu):
        yu.tap("Knife 1d4")
        yu.sees("(Knife) rolls")


def _hosting(tally: _Tally, ada: Any, host: Any) -> None:
    with tally.of("the Host's cost for the party", 4, host):
        host.tap("Charge a cost", "Cunning", "Cost/4", "Charge")
        ada.sees("use Cunning unopposed: cost 4")
    host.tap("Add mooks", "Add")
    with tally.of("the Host's attack by an automatic mook", 4, host):
        host.tap("Thug 2", "Challenge", "Ada")
        ada.tap("Cunning 1")
        host.tap("Start bidding")
        ada.tap("Seal")
        ada.sees("wins initiative", "Bidding for the goal")
