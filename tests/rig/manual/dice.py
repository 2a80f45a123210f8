"""Key scripts for the pictures in docs/steel.md, docs/bits.md and docs/dice.md."""

from tests.rig.network.chain_play import seated
from tests.rig.player import Player, chain


class Camera(Player):
    def __init__(self, game, seed):
        super().__init__(seed)
        self.start()
        self.arrange("game", game)
        self._taken = []

    def snap(self, *texts):
        self.expect(*texts)
        self._taken.append(self.board.display.pixels())

    def film(self):
        taken, self._taken = self._taken, []
        return taken


def _steel():
    player = Camera("steel", seed=3)
    player.point_at("Bo")
    player.press("blood")
    player.snap("Thieving")
    player.press("ok")
    player.turn(1)
    player.snap("Hard")
    player.press("roll")
    player.snap("Roll:again")
    yield "steel-check", player.film()

    player.arrange("set_range", 1, [4, 5], "close")
    player.arrange("set_range", 1, [6], "far")
    player.point_at("Ada")
    player.press("blood", "ok", "blood")
    player.point_at("Dock Thug")
    player.snap("Target")
    player.press("ok", "sweat", "sweat")
    player.snap("Not allowed")
    player.press("tears")
    player.snap("-1 moved")
    player.press("roll")
    player.snap("Roll:again")
    yield "steel-charge", player.film()

    player.press("sweat", "ok")
    player.choose("City")
    player.press("sweat", "sweat")
    player.snap("to win")
    player.press("roll")
    player.snap("Roll:again")
    yield "steel-opposed", player.film()

    player.press("tears")
    player.point_at("City Watch")
    player.snap("From Ada")
    player.press("ok")
    player.point_at("Near")
    player.snap("T:move")
    yield "steel-ranges", player.film()


def _bits():
    player = Camera("bits", seed=1)
    player.point_at("Zoë")
    player.snap("BITS")
    player.press("tears", "blood")
    player.turn(2)
    player.snap("13")
    player.press("roll")
    player.snap("Roll:again")
    yield "bits-test", player.film()

    player.press("ok")
    player.menu("Start a trial")
    player.snap("Combative")
    player.press("ok")
    player.snap("OK:begin")
    player.press("ok")
    while "GM's turn" not in player.screen():
        player.press("ok")
    player.press("ok")
    player.snap("'s turn")
    while "GM's turn" not in player.screen():
        player.press("ok")
    player.snap("Captain Voss")
    yield "bits-trial", player.film()


def _dice():
    player = Camera("tears", seed=2)
    player.press("roll")
    player.snap("Roll:again")
    player.turn(1)
    player.press("roll")
    player.snap("Roll:again")
    player.press("ok")
    player.menu("Dice…", "Any dice")
    player.press("ok")
    player.turn(1)
    player.press("tears")
    player.turn(3)
    player.snap("+3")
    player.press("roll")
    player.snap("Roll:again")
    yield "dice-rolls", player.film()

    player.press("ok")
    player.menu("Dice…", "Enter my own 4dF")
    player.press("tears", "blood")
    player.turn(1)
    player.snap("3/4")
    player.press("ok", "tears")
    player.snap("entered")
    yield "dice-entered", player.film()

    for _ in range(80):
        for dice in ("2d6", "4dF"):
            player.node.submit(player.node.next_tag(), ["roll", dice])
    player.wait(1000)
    player.press("ok")
    player.menu("Dice…", "Fairness")
    player.snap("2d6: 81 rolls")
    player.press("ok")
    player.snap("4dF: 81 rolls")
    yield "dice-fairness", player.film()


def _ways_to_roll():
    player = Camera("tears", seed=5)
    player.menu("Dice…", "Any dice")
    for keys, clicks in ((["blood"], 1), (["tears"], 5), (["tears"], 15)):
        player.press(*keys)
        player.turn(clicks)
    player.snap("Chance")
    player.press("roll")
    player.snap("Roll:again")

    player.reboot()
    player.press("ok")
    player.menu("Dice…", "Any dice")
    player.turn(4)
    for keys, clicks in ((["sweat"], -2), (["sweat"], 1), (["tears", "tears"], -3)):
        player.press(*keys)
        player.turn(clicks)
    player.snap("1+:")
    player.press("roll")
    player.snap("Roll:again")
    yield "dice-ways", player.film()


def _kept_rolls():
    player = Camera("tears", seed=3)
    saved = ["1d20+5 # Rapier", "1d8+3 # Damage", "2d20kh1+7 # Sneak"]
    player.arrange("edit", 1, {"rolls": saved})
    player.hold("roll")
    player.point_at("Sneak")
    player.snap("Roll for Ada")
    player.press("roll")
    player.snap("Roll:again")
    player.press("ok")
    player.menu("Dice…", "Save a roll")
    player.snap("Add a roll")
    yield "dice-saved", player.film()

    host, ada = seated(chain(2, seed=4))
    host.menu("Dice…", "In private", "1d20")
    host.expect("hold OK:show")
    screens = [each.board.display.pixels() for each in (host, ada)]
    host.hold()
    ada.expect("shown", "OK:done")
    yield "dice-private", [*screens, ada.board.display.pixels()]


def sheets():
    """Each picture's name, and the pixels of its screens."""
    return dict([*_steel(), *_bits(), *_dice(), *_ways_to_roll(), *_kept_rolls()])
