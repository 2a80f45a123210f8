"""Key scripts for the pictures of dice in docs/player.md."""

from tests.rig.player import Player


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


def sheets():
    """Each picture's name, and the pixels of its screens."""
    return dict([*_steel(), *_bits(), *_ways_to_roll()])
