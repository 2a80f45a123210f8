"""Key scripts that turn the knob on every kind of screen, at a full table."""

from collections.abc import Callable
from pathlib import Path

from bench.chip.campaign import Campaign, Command
from bench.chip.stopwatch import Stopwatch
from handheld.network import HOST
from handheld.ui.widgets import ROWS
from tests.rig.chip.handheld import ChipPlayer

Tour = Callable[[Path, Stopwatch], ChipPlayer]


def tears(image: Path, watch: Stopwatch) -> ChipPlayer:
    player = _after_an_evening(image, ["edit", 5, {"temperament": "steady"}])
    _browse(player, watch, "home cursor")
    player.press("ok")
    _browse(player, watch, "menu cursor")
    player.press("back", "blood")
    watch.turn_page(player, "to the cost", 1)
    watch.spin(player, "cost", 20)
    player.turn(-21)
    watch.turn_page(player, "to the rivals", -1)
    watch.spin(player, "rival", -22)
    player.turn(22)
    player.press("sweat")
    watch.spin(player, "terms cursor", 9)
    player.start_bidding()
    player.press("ok")
    player.expect("↻:dial")
    watch.spin(player, "initiative bid", 22)
    watch.hurry(player, 5)
    player.seal(1)
    player.press("ok")
    player.seal(0)
    player.press("ok")
    player.await_totals()
    player.press("ok")
    player.expect("BST:mix")
    for humour in ("sweat", "tears"):
        watch.spin(player, "goal bid", 11)
        player.press(humour)
    return player


def opponent(image: Path, watch: Stopwatch) -> ChipPlayer:
    """An automatic initiator picks its Approach afresh for each rival."""
    automatic = (["edit", who, {"temperament": "reckless"}] for who in (4, 16))
    player = _after_an_evening(image, *automatic)
    player.point_at("Captain Voss")
    player.press("blood")
    watch.turn_page(player, "to the rivals", -1)
    watch.spin(player, "rival, for an automatic initiator", -22)
    return player


def chain(image: Path, watch: Stopwatch) -> ChipPlayer:
    campaign = Campaign(keeper="0ther")
    campaign.claim(1)
    campaign.run(["declare", [[1, 0, 1, 0, 0, 0], [2, 1, 1, 0, 0, 0]]])
    player = campaign.on_chain(image, [HOST, *range(1, 8)])
    player.expect("↻:bid", within=5000)
    watch.spin(player, "bid on a chain of 8", 100)
    return player


def menus(image: Path, watch: Stopwatch) -> ChipPlayer:
    room_for_mooks = (["retire", who] for who in range(13, 25))
    player = _after_an_evening(image, *room_for_mooks)
    player.menu("Add mooks")
    watch.spin(player, "number of mooks", 9)
    player.press("back")
    player.menu("New character")
    watch.spin(player, "letter of a name", 26)
    player.press("back")
    player.menu("History")
    for _ in range(3):
        watch.turn_page(player, "history", 1)
    player.press("back")
    player.menu("Free bid")
    watch.spin(player, "a number", 6)
    player.press("ok", "ok")
    watch.spin(player, "free bid", 15)
    return player


def steel(image: Path, watch: Stopwatch) -> ChipPlayer:
    player = _after_an_evening(image, ["game", "steel"])
    _browse(player, watch, "home cursor")
    player.press("blood")
    _browse(player, watch, "Steel trait")
    player.press("ok")
    watch.spin(player, "Steel difficulty", 13)
    player.press("back", "sweat", "ok", "ok")
    player.expect("to win")
    watch.spin(player, "Steel rival's trait", 5)
    player.press("back", "tears", "ok")
    watch.spin(player, "Steel range", 5)
    return player


def bits(image: Path, watch: Stopwatch) -> ChipPlayer:
    player = _after_an_evening(image, ["game", "bits"])
    _browse(player, watch, "home cursor")
    player.press("blood")
    for clicks in (2, -2, -1, 1):
        watch.spin(player, "BITS threat", clicks)
    player.hold()
    watch.spin(player, "face of one's own die", 6)
    player.press("back", "back")
    player.menu("Dice…", "Any dice")
    for wheel in ("sweat", "tears", "blood"):
        player.press(wheel)
        watch.spin(player, "any dice", 10)
    player.press("back", "roll")
    player.expect("Roll:again")
    watch.spin(player, "dice to roll next", 4)
    player.press("ok")
    player.menu("Start a trial")
    watch.spin(player, "kind of trial", 3)
    player.press("ok")
    player.expect("OK:begin")
    watch.turn_page(player, "order of play", 1)
    player.press("ok")
    while "GM's turn" not in player.screen():
        player.press("ok")
    watch.spin(player, "GM's character", 5)
    return player


def dice(image: Path, watch: Stopwatch) -> ChipPlayer:
    saved = [f"1d{sides}+5 # Weapon {sides}" for sides in (4, 6, 8, 10, 12)]
    player = _after_an_evening(image, ["edit", 1, {"rolls": saved}])
    player.hold("roll")
    player.expect("▶Weapon 4")
    _browse(player, watch, "list of rolls")
    player.choose("Save a roll", "Add a roll")
    player.press("ok", "blood")
    for key, wheel, clicks in (("sweat", "keeping", 1), ("tears", "exploding", 3)):
        watch.spin(player, f"any dice, {wheel}", clicks)
        player.turn(-clicks)
        player.press(key, key)
    watch.spin_and_rest(player, "any dice, the goal", 14)
    player.expect("Chance")
    player.press("roll", "ok", "roll")
    player.expect("1d20")
    player.press("back")
    player.choose("In private", "Weapon 4")
    player.expect("hold OK:show")
    watch.spin(player, "saved roll to roll next", 6)
    player.hold()
    player.expect("shown")
    return player


def _after_an_evening(image: Path, *commands: Command) -> ChipPlayer:
    """Wounds and uneven pools make a click change more of the screen."""
    campaign = Campaign()
    campaign.play_to_checkpoint(250, 10)
    for command in commands:
        campaign.run(command)
    return campaign.on_chip(image)


def _browse(player: ChipPlayer, watch: Stopwatch, screen: str) -> None:
    """From the top of a list to the foot of its second page, and back."""
    for way in (1, -1):
        watch.spin(player, screen, way * (ROWS - 1))
        watch.turn_page(player, screen, way)
        watch.spin(player, screen, way * (ROWS - 1))


ALL = (tears, opponent, chain, menus, steel, bits, dice)
